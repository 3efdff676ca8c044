use crate::testing::{run, words};

fn notices(rule: &str) -> Vec<String> {
    run(&format!("scene=sandbox&fps=10&fps2=0&duration=5&rule.custom={rule}"))
        .notices
        .iter()
        .map(words)
        .collect()
}

#[test]
fn nan_and_overflow_are_reported_with_the_frame_where_they_began() {
    for (rule, part) in [
        ("double x = 3, y; void Update() { x -= 1; y = sqrt(x); }", "“y” is NaN from frame 4 at 10 FPS"),
        ("double x = 2, y; void Update() { x -= 1; y = 1 / x; }", "“y” is infinite from frame 2"),
        ("float x = 1; void Update() { x *= 1e10; }", "“x” is infinite from frame 4"),
        ("int x = 1; void Update() { x *= 2; }", "an int overflowed in frame 31"),
    ] {
        assert!(notices(rule)[0].contains(part), "{:?}", notices(rule));
    }
    assert!(notices("int x = -7; void Update() { x += 2.5; }").is_empty());
}

#[test]
fn the_watched_variable_is_the_one_whose_area_is_taken() {
    let rule = "rule.custom=double a = 5; Vector2 p; void Update() { a += dt; p.y += 3 * dt; }";
    let area = |watch: &str| {
        run(&format!("scene=sandbox&fps=4&duration=2&{watch}&{rule}")).measure("custom", "area")
    };
    assert_eq!(["", "watch=p.y", "watch=gone"].map(area), [2.0, 6.0, 2.0]);
}
