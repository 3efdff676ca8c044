using UnityEngine;

public class Walker : MonoBehaviour {
  public Rigidbody2D body;
  public float speed;
  float side;

  void Update() {
    side = Input.GetAxisRaw("Horizontal");
  }

  void FixedUpdate() {
    body.velocity = new Vector2(side * speed, body.velocity.y);
  }
}
