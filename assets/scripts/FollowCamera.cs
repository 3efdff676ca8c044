using UnityEngine;

public class FollowCamera : MonoBehaviour {
  public Transform target;

  void LateUpdate() {
    Vector3 here = transform.position;
    transform.position = Vector3.Lerp(here, target.position, 0.02f);
  }
}
