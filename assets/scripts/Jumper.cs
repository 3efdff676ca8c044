using UnityEngine;

public class Jumper : MonoBehaviour {
  public Rigidbody2D body;
  public float push = 6f;

  void FixedUpdate() {
    if (Input.GetKeyDown(KeyCode.Space)) {
      body.AddForce(Vector2.up * push, ForceMode2D.Impulse);
    }
  }
}
