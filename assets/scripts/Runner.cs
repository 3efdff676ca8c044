using UnityEngine;

public class Runner : MonoBehaviour {
  public float speed = 0.1f;

  void Update() {
    float side = Input.GetAxisRaw("Horizontal");
    transform.Translate(side * speed, 0, 0);
  }
}
