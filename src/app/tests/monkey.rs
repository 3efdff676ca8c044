//! Random use never panics, and always leaves a link that opens the same setup.

use super::*;
use crate::rule::Random;
use crate::scene::SCENES;
use egui::vec2;

const KEYS: &[&str] = &[
    " ",
    "p",
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "d",
    ",",
    ".",
    "Home",
    "End",
    "+",
    "-",
    "m",
    "t",
    "v",
    "h",
    "Escape",
];
const TYPED: &[&str] = &[
    "0",
    "1",
    "0,3",
    "1/7",
    "1e-9",
    "9",
    "-3",
    "1,000",
    "",
    "é",
    "int é = 1 / 0;",
    "bool b; /* é",
    "Vector2 p; void Update() { p.y += dt }",
];
const CHANGES: &[&str] = &[
    "fps2=0",
    "hide=stage",
    "hide=graph,header",
    "hide=none",
    "projector=1",
    "projector=0",
    "lanes=custom",
    "timescale=0",
    "timescale=1&duration=2",
    "rule.custom=int x = 3; void Update() { x--; x += 0 / x; }",
    "rule.custom=float y = 1; void FixedUpdate() { y *= -1e20; }",
];

/// `MONKEY_EVENTS` sets the number of events for each scene.
#[test]
fn random_use_never_panics() {
    let events = std::env::var("MONKEY_EVENTS").map_or(300, |count| count.parse().unwrap());
    for (seed, scene) in SCENES.iter().enumerate() {
        let mut random = Random::new(seed as u64);
        let mut below = |count: usize| (random.next_share() * count as f64) as usize;
        let mut screen = Screen::open(&format!("scene={}", scene.about().id), [1280.0, 720.0]);
        screen.host.ticks_by = 0.001;
        for _ in 0..events {
            let controls = &screen.host.mirror.controls;
            let id = controls.get(below(controls.len())).map(|control| control.id.clone());
            let target =
                id.as_ref().map_or(Rect::from_min_size(Pos2::ZERO, screen.host.size), |id| screen.rect(id));
            let mut inside =
                |rect: Rect| rect.min + rect.size() * vec2(below(100) as f32, below(100) as f32) / 100.0;
            let (on_target, anywhere) =
                (inside(target), inside(Rect::from_min_size(Pos2::ZERO, screen.host.size)));
            match below(12) {
                0..4 => screen.drag(on_target, on_target),
                4 => screen.drag(on_target, anywhere),
                5 => screen.input(vec![egui::Event::PointerMoved(anywhere)]),
                6 | 7 => screen.key(KEYS[below(KEYS.len())], below(4) > 0),
                8 => screen.send(Event::Request(
                    id.unwrap_or_default(),
                    Request::Type(TYPED[below(TYPED.len())].into()),
                )),
                9 => screen.send(Event::Change(CHANGES[below(CHANGES.len())].into())),
                10 => screen.host.size = vec2(1.0 + below(1500) as f32, 1.0 + below(1100) as f32),
                _ => screen.wait(0.3),
            }
            assert!(crate::testing::link(&screen.app.link.write()).setup == screen.app.link.setup);
        }
    }
}
