mod engine;
mod limits;

use super::*;
use crate::testing::{seeded, words};
use proptest::prelude::*;
use std::rc::Rc;

/// The variable `r` after one `Update` of a tenth of a second.
fn result(source: &str) -> Result<f64, DivisionByZero> {
    let program = Rule::from(source)
        .compile(&[Given::Number("gravity", 20.0)])
        .unwrap_or_else(|why| panic!("{source}: {}", words(&why.message)));
    let slot = program.variable("r").unwrap();
    let mut machine = Machine::new(Rc::new(program), Random::new(1));
    machine.start()?;
    machine.call(Callback::Update, 0.1, 0.1)?;
    Ok(machine.get(slot))
}

fn value(expression: &str) -> f64 {
    result(&format!("double r; void Update() {{ r = {expression}; }}")).unwrap()
}

fn mistake(source: &str) -> String {
    words(&Rule::from(source).compile(&[]).unwrap_err().message)
}

#[test]
fn arithmetic_is_that_of_c_sharp() {
    let cases = [
        ("1 + 2 * 3 - 4", 3.0),
        ("10 - 3 - 2", 5.0),
        ("1 / 60", 0.0),
        ("-7 / 2", -3.0),
        ("-7 % 3", -1.0),
        ("5.5 % 2", 1.5),
        ("1.0 / 4", 0.25),
        ("(int)-2.9", -2.0),
        ("(double)1 / 2", 0.5),
        ("2147483647 + 1", -2147483648.0),
        ("-2147483648 - 1", 2147483647.0),
        ("65536 * 65536", 0.0),
        ("0.1f", f64::from(0.1_f32)),
        ("0.1f + 0.2f", f64::from(0.1_f32 + 0.2_f32)),
        ("16777217 + 0f", 16777216.0),
        ("1 < 2 && !(2 <= 1) ? 1 : 2.5", 1.0),
        ("(false ? 1.5 : 1) / 2", 0.5),
        ("(true ? 1 : 2) / 2", 0.0),
        ("max(3, 2) / 2", 1.0),
        ("clamp(5, 0, 2.5)", 2.5),
        ("lerp(0, 10, 1.5)", 15.0),
        ("round(-2.5) + floor(-0.5) + ceil(0.2)", -3.0),
        ("pow(2, 10) + sqrt(9) + abs(-1) + exp(0) + sin(0) + cos(0)", 1030.0),
        ("gravity * dt", 2.0),
        ("1e3 + .5 + 2d", 1002.5),
    ];
    for (expression, expected) in cases {
        assert_eq!(value(expression), expected, "{expression}");
    }
    assert!(value("max(0, sqrt(-1))").is_nan() && value("min(sqrt(-1), 0)").is_nan());
}

#[test]
fn statements_do_what_they_say() {
    let cases = [
        ("int r = 1000; void Update() { r -= 100 * 0.0069; }", 999.0),
        ("float r = 131072; void Update() { r += 0.0069; }", 131072.0),
        ("double a = 1, r = a + 1; void Update() { r++; ++r; r *= 2; r /= 4; r--; }", 1.0),
        ("double r = 1; void Update() { double r = 5; r += 1; }", 1.0),
        ("double r, k; void Update() { k = r + 2; r = k; r += k; }", 4.0),
        ("double r; void Update() { if (r > 0) r = 1; else if (r < 0) r = 2; else { r = 3; } }", 3.0),
        ("double r; void Update() { if (true) if (false) r = 1; else r = 2; }", 2.0),
        ("double r; /* a */ void Update() { r = 1; if (r == 1) return; r = 2; } // b", 1.0),
        ("double gravity = 1, r; void Update() { gravity += 1; r = gravity; }", 2.0),
        ("int z; double r; void Update() { if (z != 0 && 1 / z > 0 || true) r = 1; }", 1.0),
        ("Vector2 p = new Vector2(3, 4); double r; void Update() { r = (2 * p - p / 2).magnitude; }", 7.5),
        (
            "Vector2 p = Vector2(1, 2); double r; void Update() { p = new Vector2(p.y, p.x); p.x *= 10; r = p.x + p.y; }",
            21.0,
        ),
        (
            "Vector3 p; double r; void Update() { r = p.normalized.z + new Vector3(0, 0, -5).normalized.z; }",
            -1.0,
        ),
    ];
    for (source, expected) in cases {
        assert_eq!(result(source), Ok(expected), "{source}");
    }
    assert_eq!(result("int z, r; void Update() { r = 1 % z; }"), Err(DivisionByZero));
}

#[test]
fn a_script_runs_as_it_is_written_for_an_engine() {
    let unity = r#"using UnityEngine;
        namespace Game {
        public class Fall : MonoBehaviour {
            [Header(“Speed”)] [SerializeField] private float speed = −4f;
            const float dt = 99;
            public double r;
            void LateUpdate() { r *= 10; }
            void Update() { r −= Mathf.Abs(speed) * Time.deltaTime; if (r < 1) return; r = 0; }
            private void Start() { r = 1; return; }
        } }"#;
    let libgdx = "package game; import com.badlogic.gdx.Gdx;
        public class Fall extends ApplicationAdapter {
            static final float SPEED = 30;
            double r;
            @Override public void render(float delta) { r += Math.max(0, SPEED) * (delta + Gdx.graphics.getDeltaTime()); }
        }";
    assert_eq!([result(unity), result(libgdx)], [Ok(6.0), Ok(6.0)]);
    for (expression, expected) in [
        ("Mathf.Lerp(0, 10, 1.5)", 10.0),
        ("Mathf.Round(2.5) + Math.Round(3.5) + Math.round(-2.5)", 4.0),
        ("Mathf.Clamp01(7) + Math.Ceiling(0.5) + Mathf.Pow(2, 3)", 10.0),
        ("Math.PI", std::f64::consts::PI),
        ("DeltaTime + Time.time", 0.2),
    ] {
        assert_eq!(value(expression), expected, "{expression}");
    }
    assert_eq!(result("double r, Time, delta = 2; void Update() { r = delta + Time; }"), Ok(2.0));
}

#[test]
fn a_mistake_is_named_with_its_place() {
    assert_eq!(
        mistake("double x;\nvoid Update() {\n  x += sped;\n}"),
        "line 3, column 8: there is no variable “sped”."
    );
    assert_eq!(
        mistake("double x = 1\nvoid Update() {}"),
        "line 1, column 13: expected “;”, but found “void”."
    );
    for (source, part) in [
        ("double speed, x = sped;", "Did you mean “speed”?"),
        ("double Speed, x = speed;", "Did you mean “Speed”?"),
        ("double x = sqr(2);", "Did you mean “sqrt”?"),
        ("void Update() { while (true) {} }", "no loops"),
        ("void Update() { dt = 1; }", "cannot be changed"),
        ("void update() {}", "never “update”"),
        ("double x; void Update() { if (x) x = 1; }", "expected bool"),
        ("double x, x;", "declared twice"),
        ("double x = min(1);", "takes 2 values"),
        ("double x = 2x;", "not a number"),
        ("Vector2 p; double x = p.z;", "has no “z”"),
        ("void Update() {", "ends here"),
    ] {
        assert!(mistake(source).contains(part), "{}", mistake(source));
    }
}

#[test]
fn a_division_that_loses_something_and_a_rule_that_does_nothing_get_warnings() {
    let warnings = |source: &str| {
        Rule::from(source)
            .compile(&[])
            .unwrap()
            .warnings
            .iter()
            .map(|warning| words(&warning.message))
            .collect::<Vec<_>>()
    };
    assert!(warnings("double h = 1/60;")[0].ends_with("so it is 0. Write 1.0 / 60."));
    assert!(warnings("double a = 1.0/60, b = 120/60, c = a * 1/60; void Update() {}").is_empty());
    assert!(warnings("")[0].contains("no Update or FixedUpdate"));
}

#[test]
fn the_limits_are_64_levels_and_16_kb() {
    let nested = |levels: usize| {
        format!("double r; void Update() {{ r = {}1{}; }}", "(".repeat(levels), ")".repeat(levels))
    };
    assert_eq!(result(&nested(64)), Ok(1.0));
    assert!(mistake(&nested(65)).contains("64 deep"));
    for opening in ["-", "!", "{", "(int)", "if (true) ", "true ? 1 : "] {
        assert!(
            Rule::from(format!("double r; void Update() {{ r = {}", opening.repeat(1400)))
                .compile(&[])
                .is_err()
        );
    }
    assert_eq!(value(&format!("0{}", "+1".repeat(8000))), 8000.0);
    assert!(mistake(&" ".repeat(16 * 1024 + 1)).contains("16 KB"));
}

#[test]
fn the_listing_is_cut_from_the_source() {
    let code = |text: &str| Line::Code(text.to_owned());
    assert_eq!(
        Rule::from("double x;\nvoid Update() {\n    if (x < 1)\n      x++;\n}").listing(),
        [code("if (x < 1)"), code("  x++;")]
    );
    let both =
        [Line::Heading("FixedUpdate".into()), code("a++;"), Line::Heading("Update".into()), code("b++;")];
    assert_eq!(Rule::from("void FixedUpdate() { a++; } void Update() { b++; }").listing(), both);
}

/// The first outputs for seed 0, as published with the generator's reference code.
#[test]
fn the_generator_is_splitmix64() {
    let mut random = Random::new(0);
    assert_eq!([random.next_bits(), random.next_bits()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn float_arithmetic_is_really_32_bits(a in -1e6_f32..1e6, b in 1e-3_f32..1e3) {
        prop_assert_eq!(value(&format!("({a:?}f * {b:?}f + {a:?}f) / {b:?}f")), f64::from((a * b + a) / b));
    }

    #[test]
    fn no_source_panics(source in "(double |int |Vector2 |void Update\\(\\)|if|else|new |x|dt|é|\\.x|1|2f|min|Time\\.|deltaTime|Mathf\\.|class A|public |using |\\[|\\]|−|/\\*|//|\n|[-+*/%=<>!?:;,(){} ]){0,40}") {
        Rule::from(&*source).listing();
        if let Ok(program) = Rule::from(&*source).compile(&[]) {
            _ = Machine::new(Rc::new(program), Random::new(0)).start();
        }
    }
}
