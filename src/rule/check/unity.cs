// What a script may use of Unity, in the rule language. An underscore stands for a dot, a function
// without parameters is also a property, and `set_` makes one that can be assigned to.
//
// An argument is put in wherever its parameter is named. So a function must not read a parameter
// after it has assigned to anything. `turns` says whether the script ever rotates its transform.

Vector3 transform_position;
Vector3 transform_eulerAngles;
Vector3 transform_localScale = new Vector3(1, 1, 1);

Vector3 transform_TransformDirection(Vector3 v) { return turns ? turned(v, transform_eulerAngles) : v; }
Vector3 transform_TransformDirection(double x, double y, double z) {
  return transform_TransformDirection(new Vector3(x, y, z));
}
Vector3 transform_right() { return transform_TransformDirection(1, 0, 0); }
Vector3 transform_up() { return transform_TransformDirection(0, 1, 0); }
Vector3 transform_forward() { return transform_TransformDirection(0, 0, 1); }
void set_transform_forward(Vector3 v) {
  transform_eulerAngles = new Vector3(-atan2(v.y, new Vector2(v.x, v.z).magnitude), atan2(v.x, v.z), 0) * Mathf_Rad2Deg;
}

bool Space_World() { return true; }
bool Space_Self() { return false; }
void transform_Translate(Vector3 by, bool inWorld) {
  transform_position += inWorld ? by : transform_TransformDirection(by);
}
void transform_Translate(Vector3 by) { transform_Translate(by, false); }
void transform_Translate(double x, double y, double z) { transform_Translate(new Vector3(x, y, z), false); }
void transform_Translate(double x, double y, double z, bool inWorld) {
  transform_Translate(new Vector3(x, y, z), inWorld);
}

// Adding angles is right for turns about one axis, which is how a character turns.
void transform_Rotate(Vector3 by) { transform_eulerAngles += by; }
void transform_Rotate(Vector3 axis, double degrees) { transform_eulerAngles += axis * degrees; }
void transform_Rotate(double x, double y, double z) { transform_eulerAngles += new Vector3(x, y, z); }
Vector3 Quaternion_Euler(double x, double y, double z) { return new Vector3(x, y, z); }
Vector3 Quaternion_identity() { return Vector3_zero; }
void set_transform_rotation(Vector3 angles) { transform_eulerAngles = angles; }
void set_transform_localRotation(Vector3 angles) { transform_eulerAngles = angles; }

// The ground is flat, at y = 0.
bool CharacterController_isGrounded() { return transform_position.y <= 0; }
void CharacterController_Move(Vector3 by) {
  transform_position += by;
  if (transform_position.y < 0) { transform_position.y = 0; }
}
bool groundWithin(double reach) { return transform_position.y <= reach; }
Vector3 Physics_gravity() { return new Vector3(0, -9.81f, 0); }
Vector2 Physics2D_gravity() { return new Vector2(0, -9.81f); }

float axis(bool more, bool less) { return (more ? 1f : 0f) - (less ? 1f : 0f); }

double Random_value() { return random(); }
int Random_Range(int low, int high) { return low + (int)(random() * (high - low)); }
double Random_Range(double low, double high) { return low + random() * (high - low); }

double Mathf_PI() { return 3.141592653589793; }
double Mathf_Deg2Rad() { return Mathf_PI / 180; }
double Mathf_Rad2Deg() { return 180 / Mathf_PI; }
float Mathf_Sign(double value) { return value < 0 ? -1f : 1f; }
int Mathf_RoundToInt(double value) { return (int)Mathf.Round(value); }
int Mathf_FloorToInt(double value) { return (int)floor(value); }
int Mathf_CeilToInt(double value) { return (int)ceil(value); }
double Mathf_MoveTowards(double from, double to, double most) { return from + clamp(to - from, -most, most); }

Vector2 Vector2_zero() { return new Vector2(0, 0); }
Vector2 Vector2_one() { return new Vector2(1, 1); }
Vector2 Vector2_right() { return new Vector2(1, 0); }
Vector2 Vector2_left() { return new Vector2(-1, 0); }
Vector2 Vector2_up() { return new Vector2(0, 1); }
Vector2 Vector2_down() { return new Vector2(0, -1); }
double Vector2_Distance(Vector2 a, Vector2 b) { return (a - b).magnitude; }
double Vector2_Dot(Vector2 a, Vector2 b) { return a.x * b.x + a.y * b.y; }
Vector2 Vector2_Lerp(Vector2 from, Vector2 to, double share) { return Mathf.Lerp(from, to, share); }
Vector2 Vector2_ClampMagnitude(Vector2 v, double most) { return v.magnitude > most ? v.normalized * most : v; }
Vector2 Vector2_MoveTowards(Vector2 from, Vector2 to, double most) {
  return (to - from).magnitude > most ? from + (to - from).normalized * most : to;
}

Vector3 Vector3_zero() { return new Vector3(0, 0, 0); }
Vector3 Vector3_one() { return new Vector3(1, 1, 1); }
Vector3 Vector3_right() { return new Vector3(1, 0, 0); }
Vector3 Vector3_left() { return new Vector3(-1, 0, 0); }
Vector3 Vector3_up() { return new Vector3(0, 1, 0); }
Vector3 Vector3_down() { return new Vector3(0, -1, 0); }
Vector3 Vector3_forward() { return new Vector3(0, 0, 1); }
Vector3 Vector3_back() { return new Vector3(0, 0, -1); }
double Vector3_Distance(Vector3 a, Vector3 b) { return (a - b).magnitude; }
double Vector3_Dot(Vector3 a, Vector3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Vector3 Vector3_Lerp(Vector3 from, Vector3 to, double share) { return Mathf.Lerp(from, to, share); }
Vector3 Vector3_ClampMagnitude(Vector3 v, double most) { return v.magnitude > most ? v.normalized * most : v; }
Vector3 Vector3_MoveTowards(Vector3 from, Vector3 to, double most) {
  return (to - from).magnitude > most ? from + (to - from).normalized * most : to;
}

double sqrMagnitude(Vector3 v) { return Vector3_Dot(v, v); }
bool areEqual(Vector3 a, Vector3 b) { return (a - b).magnitude < 1e-5; }
