use super::dimension::Dimension;
use crate::rule::Rule;
use crate::testing::words;

fn hints(globals: &str, update: &str) -> Vec<String> {
    let source = format!("{globals}\nvoid Update() {{ {update} }}");
    assert!(Rule::from(&*source).compile(&[]).is_ok(), "{source}");
    Rule::from(&*source).review(&[], &[]).iter().map(|hint| words(&hint.message)).collect()
}

const WITH_UNITS: &str = "double x; // m\ndouble v = 3, a = 2; // m/s, m/s²\ndouble k = 4; // 1/s";
const WITHOUT: &str =
    "double x, v = 3, a = 2, k = 4, t, old, goal = 9; int shots, frames, speed = 5; Vector3 move;";

#[test]
fn a_unit_is_read_however_it_is_spelled() {
    for spelling in [
        "m/s²",
        "m/s^2",
        "M/S2",
        "m/s/s",
        "[m/s^2]",
        "m·s⁻²",
        "gravity in meters per second squared",
        "m/s², downward",
        "pull (m/s2)",
    ] {
        assert_eq!(Dimension::read(spelling).map(Dimension::symbol).as_deref(), Some("m/s²"), "{spelling}");
    }
    assert_eq!(Dimension::read("per second"), Dimension::read("Hz"));
    for other in ["", "1", "the start", "ms", "m/frame", "s is for speed", "/"] {
        assert_eq!(Dimension::read(other), None, "{other}");
    }
}

#[test]
fn units_that_disagree_are_named_with_the_cure() {
    assert_eq!(
        hints(WITH_UNITS, "x += v;"),
        ["line 4, column 22: “x” is in m, but “v” is in m/s: multiply by dt."]
    );
    for (update, part) in [
        ("x += v * dt * dt;", "“v * dt * dt” is in m·s: it has one dt too many"),
        ("double gain = a * dt; x += gain;", "“gain” is in m/s: multiply by dt"),
        ("if (x > k) x = 0;", "“k” is in 1/s: check"),
        ("v = sqrt(a * x) * dt;", "“v” is in m/s, but “sqrt(a * x) * dt” is in m"),
    ] {
        assert!(
            hints(WITH_UNITS, update).concat().contains(part),
            "{update}: {:?}",
            hints(WITH_UNITS, update)
        );
    }
}

#[test]
fn the_known_patterns_are_found_without_units() {
    for (update, part) in [
        ("x += 2;", "same amount"),
        ("v += 20 * dt; x = x + v;", "“x” changes by the same amount"),
        ("if (held) x -= v * Time.fixedDeltaTime;", "same amount"),
        (
            "transform.Translate(Vector3.right * Input.GetAxis(\"Horizontal\") * v);",
            "“transform.position” changes",
        ),
        ("v *= 0.9; x += v * dt;", "same factor"),
        ("move = 0.9f * move;", "same factor"),
        ("x = lerp(x, goal, 0.08);", "same share"),
        ("goal += dt; x += (goal - x) * 0.1;", "same share"),
        ("v -= v / 10;", "same share"),
        ("x += 6000 * dt * dt;", "dt twice"),
        ("double by = v * dt; x += by * dt;", "dt twice"),
        ("x += speed / 60 * dt;", "5 / 60, which is 0"),
        ("if (random() < 0.01) shots++;", "same chance"),
    ] {
        let found = hints(WITHOUT, update);
        assert!(found.len() == 1 && found[0].contains(part), "{update}: {found:?}");
    }
}

#[test]
fn correct_rules_get_no_hint() {
    for update in [
        "v += a * dt; x += v * dt;",
        "x += v * dt; x += 0.5 * a * dt * dt; v += a * dt;",
        "x += v * dt + a * dt * dt / 2;",
        "v *= exp(-k * dt); v *= pow(0.9, 60 * dt); v /= 1 + k * dt; v *= max(0, 1 - k * dt);",
        "x = lerp(x, 9, 1 - exp(-k * dt)); x += (9 - x) * k * dt;",
        "if (pressed) v += 10; v += pressed ? 10 : 0; if (x < 0) v *= -0.8;",
        "double kick = 0; if (pressed) kick = 5; v += kick;",
        "x = v * time; v = sqrt(2 * a * x);",
    ] {
        for globals in [WITH_UNITS, WITHOUT] {
            assert_eq!(hints(globals, update), [""; 0], "{update}");
        }
    }
    for update in [
        "frames++; frames += 1;",
        "t += dt; if (t >= 0.1) { shots += 2; t -= 0.1; }",
        "t += dt; if (t < 0.1) return; shots += 2; t = 0;",
        "t += dt; int n = floor(t / 0.1); shots += n; t -= n * 0.1;",
        "t += dt; x += v * t; t = 0;",
        "x += time - old; old = time;",
        "double gap = x - old; old = x; x += gap + a * dt * dt;",
        "move = Vector3.up; move *= v; move *= dt; transform.position += move;",
        "x += t; t = v * dt;",
        "if (random() < k * dt) shots++; if (random() < 0.5) x += sqrt(dt); else x -= sqrt(dt);",
        "shots = speed / 2; x = speed / 2.0; v *= -1; x += goal - x;",
    ] {
        assert_eq!(hints(WITHOUT, update), [""; 0], "{update}");
    }
    assert!(Rule::from("double x, v; void FixedUpdate() { v *= 0.9; x += 2; }").review(&[], &[]).is_empty());
}
