using UnityEngine;

public class Jumper : MonoBehaviour {
  public Rigidbody2D body;
  public float push = 12f;

  void Start() { body.gravityScale = 1; }

  void FixedUpdate() {
    if (Input.GetKeyDown(KeyCode.Space)) {
      body.AddForce(Vector2.up * push, ForceMode2D.Impulse);
    }
  }
}
