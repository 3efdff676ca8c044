using UnityEngine;

public class Platformer : MonoBehaviour {
    public float speed = 6f;      // m/s
    public float jumpHeight = 2f; // m
    CharacterController controller;
    Vector3 velocity;

    void Update() {
        if (controller.isGrounded && velocity.y < 0) velocity.y = 0f;
        Vector3 move = new Vector3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical"));
        controller.Move(Vector3.ClampMagnitude(move, 1f) * speed * Time.deltaTime);
        if (Input.GetButtonDown("Jump") && controller.isGrounded) {
            velocity.y = Mathf.Sqrt(jumpHeight * -2f * Physics.gravity.y);
        }
        if (Input.GetButtonUp("Jump")) velocity.y *= 0.5f;
        velocity.y += Physics.gravity.y * Time.deltaTime;
        controller.Move(velocity * Time.deltaTime);
    }
}
