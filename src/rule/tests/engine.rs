//! Helpers, and scripts as they are written for Unity.

use super::{mistake, result, value};
use crate::rule::Rule;
use crate::testing::{assert_near, words};

#[test]
fn helpers_run_as_functions_would() {
    for (source, expected) in [
        ("double r; void Update() { Add(2); Add(3); } void Add(int n) { n *= 2; r += n; }", 10.0),
        ("double r; void A() { r = 1; if (r > 0) { if (true) return; r = 5; } r = 7; } void Update() { A(); r += 2; }", 3.0),
        ("double r, k = 1; void A() { r = k; } void Update() { double k = 9; A(); }", 1.0),
        ("double r; int Half(double x) { return x / 2; } void Update() { r = Half(5) + Half(Half(9)); }", 4.0),
        ("double r; double F(double x) { var y = x * x; if (y > 9) return 9; else if (y < 1) { return 1; } return y; }
          void Update() { r = 100 * F(5) + 10 * F(0) + F(2); }", 914.0),
        ("double r; void Start() { r *= 3; } void Awake() { r = 2; return; } void Update() {}", 6.0),
        ("double r; void A() { return; } void B() { A(); r = 4; } void Update() { B(); }", 4.0),
    ] {
        assert_eq!(result(source), Ok(expected), "{source}");
    }
}

#[test]
fn calls_cannot_make_a_rule_endless_or_huge() {
    assert!(mistake("void A() { B(); } void B() { A(); } void Update() { A(); }").contains("calls itself"));
    let doubling: String = (0..60).map(|n| format!("void F{n}() {{ F{0}(); F{0}(); }}", n + 1)).collect();
    assert!(mistake(&format!("{doubling} void F60() {{}} void Update() {{ F0(); }}")).contains("too large"));
    let deep: String = (0..500).map(|n| format!("int F{n}(){{return -F{}();}}", n + 1)).collect();
    assert!(mistake(&format!("{deep} int F500() {{ return 1; }} int x = F0();")).contains("too large"));
    let squared =
        format!("double S(double x) {{ return x * x; }} double x = {}2{};", "S(".repeat(40), ")".repeat(40));
    assert!(mistake(&squared).contains("too large"));
    let guarded = format!("bool b; void A() {{ {} }} void Update() {{ A(); }}", "if(b)return;".repeat(1300));
    assert!(mistake(&guarded).contains("too large"));
    assert!(mistake(&format!("bool b = true{};", "==true".repeat(2000))).contains("64 deep"));
}

#[test]
fn unitys_maths_gives_what_its_manual_says() {
    for (expression, expected) in [
        ("Mathf.MoveTowards(1, 5, 3) + Mathf.MoveTowards(1, 2, 3)", 6.0),
        ("Mathf.Sign(0) + Mathf.Sign(-3) + Mathf.RoundToInt(2.5f)", 2.0),
        ("Vector3.ClampMagnitude(new Vector3(0, 6, 8), 5).z", 4.0),
        ("Vector2.MoveTowards(Vector2.zero, new Vector2(3, 4), 2.5).y", 2.0),
        ("Vector3.Lerp(Vector3.up, Vector3.one * 3, 7).y", 3.0),
        ("Vector3.Distance(Vector3.left * 3, Vector3.back * 4)", 5.0),
        ("new Vector2(3, 4).sqrMagnitude + (Vector3.up != Vector3.zero ? 1 : 0)", 26.0),
        ("Mathf.Atan2(1, 1) * Mathf.Rad2Deg + System.Math.Log(1)", 45.0),
        ("Random.Range(3, 4) + Mathf.Floor(Random.Range(1f, 2f))", 4.0),
    ] {
        assert_near(value(expression), expected, 1e-12);
    }
}

#[test]
fn a_transform_moves_the_way_it_faces() {
    let after = |lines: &str, axis: &str| {
        result(&format!("double r; void Update() {{ {lines} r = transform.position.{axis}; }}")).unwrap()
    };
    // Unity is left-handed: a quarter turn about y takes forward to right, and one about x takes it down.
    assert_near(
        after("transform.Rotate(0, 90, 0); transform.Translate(Vector3.forward * 2);", "x"),
        2.0,
        1e-12,
    );
    assert_near(
        after("transform.Rotate(Vector3.right, 90); transform.position += transform.forward;", "y"),
        -1.0,
        1e-12,
    );
    assert_near(
        after("transform.rotation = Quaternion.Euler(0, 0, 90); transform.Translate(1, 0, 0);", "y"),
        1.0,
        1e-12,
    );
    assert_near(
        after("this.transform.forward = new Vector3(0, 3, 4); transform.Translate(0, 0, 5);", "y"),
        3.0,
        1e-12,
    );
    assert_eq!(
        after("transform.Rotate(0, 90, 0); transform.Translate(Vector2.right, Space.World);", "x"),
        1.0
    );
}

#[test]
fn what_only_shows_or_logs_is_passed_over() {
    let source = r#"#region Fields
        public Animator animator; [SerializeField] CharacterController body; double r;
        #endregion
        void Start() { animator = GetComponent<Animator>(); Cursor.visible = false; }
        void Update() { if (r > 0) Debug.Log($"{r}; up"); r = 2; animator.SetBool("Run", true);
            GetComponent<CharacterController>().Move(Vector3.down); if (body.isGrounded) r++; }
        void OnTriggerEnter(Collider other) { if (other) { Destroy(other); } }"#;
    assert_eq!(result(source), Ok(3.0));
    let warnings = Rule::from(source).compile(&[]).unwrap().warnings;
    assert!(warnings.len() == 1 && words(&warnings[0].message).contains("never “OnTriggerEnter”"));
}

#[test]
fn what_is_lacking_says_what_to_write_instead() {
    for (source, part) in [
        (
            "Rigidbody rb; void Update() { rb.AddForce(Vector3.up, ForceMode.Impulse); }",
            "column 31: there is no “Rigidbody.AddForce” here. No physics",
        ),
        ("public Transform target; Vector3 p = target.position;", "only this one object"),
        ("Vector3 p = transform.postion;", "Did you mean “position”?"),
        ("bool b = Physics.Raycast(transform.position, Vector3.down);", "The ground is flat"),
        ("bool b = Input.anyKey;", "Input.GetKey"),
        ("void Update() { Time.timeScale = 0; }", "has a slider"),
        ("void Update() { transform.Translate(1); }", "expected Vector3, but this is int"),
        ("void Update() { transform.Translate(); }", "transform.Translate takes"),
        ("void Update() { Mathf.Abs(1); }", "nothing uses"),
        ("void Update() { RaycastHit hit; }", "no type “RaycastHit”"),
        ("int n; void Update() { switch (n) {} }", "Use if and else"),
        ("public List points;", "no type “List”"),
        ("double x = Mathf.PerlinNoise(1, 2);", "These exist: sqrt"),
        ("double x = Mathf.MoveTowards(random(), 1, 2);", "needed twice"),
        ("double x = \"one\";", "only numbers"),
    ] {
        assert!(mistake(source).contains(part), "{}", mistake(source));
    }
}
