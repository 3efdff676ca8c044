//! How the output reads. For GDScript, which no test runs, this is the only check.

use crate::rule::{Dialect, Given, Line, Rule};

const GLOBALS: &str = "double x, v; float f; int n; bool on; Vector2 p;";

fn body(lines: &str, dialect: Dialect) -> String {
    let listed =
        Rule::from(format!("{GLOBALS} void Update() {{ {lines} }}")).listing_in(&[], dialect).unwrap();
    let text = |line| if let Line::Code(code) = line { code } else { panic!("{line:?}") };
    listed.into_iter().map(text).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_engine_has_its_own_delta() {
    assert_eq!(
        Dialect::ALL.map(|dialect| body("x = x + ((v) * dt);", dialect)),
        [
            "x += v * Time.deltaTime;",
            "x += v * delta",
            "x += v * DeltaTime;",
            "x += v * dt;",
            "x += v * delta;"
        ]
    );
}

#[test]
fn unity_moves_the_real_transform() {
    let lines = "transform.Translate(Vector3.up * f * Time.deltaTime);";
    assert_eq!(
        body(lines, Dialect::Unity),
        "transform.position += new Vector3(0f, 1f, 0f) * f * Time.deltaTime;"
    );
}

#[test]
fn gdscript_has_its_own_operators() {
    for (lines, expected) in [
        ("x = x - (v - 1) - (x * v) / (v * 2);", "x = x - (v - 1.0) - x * v / (v * 2.0)"),
        (
            "on = !on == (x < 1) || !(n > 2) && held;",
            "on = (not on) == (x < 1.0) or (not (n > 2) and Input.is_action_pressed(\"ui_accept\"))",
        ),
        ("x = (on ? n : v) / n;", "x = (float(n) if on else v) / n"),
        ("x = (double)n / n; n = x;", "x = float(n) / n\nn = int(x)"),
        ("x %= 2; n %= 2;", "x = fmod(x, 2.0)\nn %= 2"),
        ("f += 0.1f * n; f = 0.5f;", "f = f32(f + f32(f32(0.1) * f32(n)))\nf = 0.5"),
        ("x = min(n, v) + (p * 2).magnitude;", "x = min(float(n), v) + (p * 2.0).length()"),
        (
            "if (on) {} else if (x > 0) return; else p.y -= 1;",
            "if on:\n  pass\nelif x > 0.0:\n  return\nelse:\n  p.y -= 1.0",
        ),
        (
            "{ int pass = 1; } { int pass = 2, topSpeed; }",
            "var pass2: int = 1\nvar pass3: int = 2\nvar top_speed: int = 0",
        ),
    ] {
        assert_eq!(body(lines, Dialect::Godot), expected);
    }
}

#[test]
fn a_godot_script_has_only_what_it_needs() {
    let source = "double x = 1; // m\nfloat v = speed; // m/s\nvoid FixedUpdate() { x += v * dt + time; }";
    let givens = [Given::Number("speed", 3.0), Given::Number("unread", 1.0)];
    assert_eq!(
        Rule::from(source).print(&givens, 0.02, Dialect::Godot).unwrap(),
        include_str!("scripts/expected.gd")
    );
}

#[test]
fn a_listing_names_its_functions_if_there_are_several() {
    let listed = |source: &str| Rule::from(source).listing_in(&[], Dialect::Unreal);
    let (heading, code) = (|name: &str| Line::Heading(name.into()), |line: &str| Line::Code(line.into()));
    assert_eq!(
        listed("int n; void Update() { n--; } void FixedUpdate() { n++; }").unwrap(),
        [heading("FixedTick"), code("n += 1;"), heading("Tick"), code("n -= 1;")]
    );
    assert_eq!([listed("int n = oops;"), listed("int n;")], [None, None]);
}

#[test]
fn the_deepest_and_longest_rules_print() {
    let deep = format!("double x; void Update() {{ x = {}x{}; }}", "clamp(".repeat(30), ", x, 2)".repeat(30));
    let long = format!("float x; void Update() {{ x = x{}; }}", "+x".repeat(8000));
    for (source, dialect) in
        [deep, long].iter().flat_map(|source| Dialect::ALL.map(|dialect| (source, dialect)))
    {
        let printed = Rule::from(&**source).print(&[], 0.02, dialect).unwrap();
        assert!((source.len()..10 * source.len()).contains(&printed.len()), "{dialect:?}");
    }
}
