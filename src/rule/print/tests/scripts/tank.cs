using UnityEngine;

public class Tank : MonoBehaviour {
    [SerializeField] float turnRate = 90f; // degrees/s
    float throttle;
    Vector2 shadow;

    void Start() { transform.rotation = Quaternion.Euler(10, 20, 30); }

    void FixedUpdate() {
        throttle = Mathf.MoveTowards(throttle, Input.GetKey(KeyCode.W) ? 5f : 0f, 20f * Time.fixedDeltaTime);
        transform.Rotate(0, Input.GetAxisRaw("Horizontal") * turnRate * Time.deltaTime, 0);
        transform.Translate(Vector3.forward * throttle * Time.deltaTime);
    }

    void LateUpdate() { shadow = Vector2.Lerp(shadow, transform.position, 4f * Time.deltaTime); }
}
