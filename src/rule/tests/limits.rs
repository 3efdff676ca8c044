//! Small rules that ask for much work.

use super::*;

/// `Update` runs `body` 2^`levels` times.
fn doubled(globals: &str, body: &str, levels: usize) -> String {
    let helpers: String = (1..=levels).map(|n| format!("void f{n}() {{ f{0}(); f{0}(); }}", n - 1)).collect();
    format!("double x; {globals} void f0() {{ {body} }} {helpers} void Update() {{ f{levels}(); }}")
}

fn operations(source: &str) -> u64 {
    Rule::from(source).compile(&[]).unwrap().operations(Callback::Update)
}

#[test]
fn a_call_counts_as_its_longest_way() {
    assert_eq!(operations(&doubled("", "x += dt;", 12)), 4096);
    assert_eq!(operations(&doubled("", "x = sin(x);", 3)), 80);
    // The jump of the test, and three sums.
    assert_eq!(operations(&doubled("", "if (held) x++; else { x++; x++; x++; }", 0)), 4);
}

#[test]
fn what_is_slow_to_check_is_refused_though_it_has_few_nodes() {
    let names = (0..2000).map(|n| format!("a{n}")).collect::<Vec<_>>().join(",");
    let long = "a".repeat(8000);
    for (globals, body) in [
        (String::new(), format!("double {names};")),
        (String::new(), format!("double {long};")),
        (String::new(), format!("double a; // {long}\n")),
        (format!("double {names};"), "x = x + x + x + x + x + x + x + x + x + x + x + x;".to_owned()),
    ] {
        assert!(Rule::from(doubled(&globals, &body, 0)).compile(&[]).is_ok());
        assert!(mistake(&doubled(&globals, &body, 10)).contains("too large"));
    }
}

#[test]
fn thousands_of_locals_are_printed_and_reviewed() {
    let rule = Rule::from(doubled("", "double a; if (held) x += 2;", 12));
    assert!(rule.print(&[], 0.02, Dialect::Bevy).unwrap().contains("let a4096: f64"));
    assert_eq!(rule.review(&[], &[]), []);
    assert_eq!(Rule::from(doubled("", "double a; if (held) x += 2;", 4)).review(&[], &[]).len(), 1);
}

#[test]
fn printed_code_grows_only_in_step_with_the_rule() {
    let scalars =
        ["lerp(#, 1, dt)", "lerp(1, #, dt)", "clamp(#, x, dt)", "abs(#)", "round(#)", "Math.Round(#)"];
    let vectors = ["(#).normalized", "lerp(#, p, dt)", "(Vector3)(Vector2)#", "Vector3.one * (#).magnitude"];
    for (name, patterns) in [("x", &scalars[..]), ("p", &vectors)] {
        for pattern in patterns {
            let nested = (0..14).fold(name.to_owned(), |inner, _| pattern.replace('#', &inner));
            let rule = Rule::from(doubled("Vector3 p;", &format!("{name} = {nested};"), 0));
            for dialect in Dialect::ALL {
                assert!(rule.print(&[], 0.02, dialect).unwrap().len() < 10_000, "{pattern} {dialect:?}");
            }
        }
    }
}

#[test]
fn a_formula_that_is_slow_to_check_is_refused() {
    let text = format!("{}{}1", "a+".repeat(10_000), "b+".repeat(10_000));
    let formula = Formula::parse(&text, &["a", "b"]);
    let inputs: Vec<_> = formula.names().map(|(name, _)| (name, Type::Double)).collect();
    assert!(words(&formula.compile(&inputs, Type::Double).err().unwrap()).contains("too large"));
}
