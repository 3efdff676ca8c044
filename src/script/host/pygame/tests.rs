//! Holds the host to real pygame's answers, and to scripts whose motion is known from the maths.

use super::Pygame;
use crate::script::language::Language;
use crate::script::machine::{Host, Machine, Reading};
use crate::script::parse::parse;
use crate::script::{Engine, Options, Report, diagnose, mend};
use crate::testing::project_file;
use crate::text::Texts;
use std::fs::read_to_string;
use std::rc::Rc;

const FOLDER: &str = "tests/engines/pygame";

/// For 2.5 s, with the right arrow held from 0.5 s.
fn play(text: &str, fps: f64) -> (Vec<Reading>, Machine) {
    let host = Rc::new(Pygame::default());
    let mut machine = Machine::new(Rc::new(parse(text, Language::Python)), host.clone());
    machine.player.presses = vec![("right".into(), 0.5 + 1e-6..f64::INFINITY)];
    machine.frame_length = 1.0 / fps;
    machine.observer = Some(Box::new(|machine, time| machine.is_over |= time > 2.5 + 1e-6));
    host.start(&mut machine);
    let mut readings = Vec::new();
    host.read(&machine, &mut readings);
    (readings, machine)
}

fn options() -> Options {
    Options { engine: Some(Engine::Pygame), ..Options::default() }
}

fn report(text: &str) -> Report {
    diagnose(text, &options(), &Texts::english())
}

fn answers() -> Vec<(String, String, serde_json::Value)> {
    let read = |name: &str| read_to_string(project_file(&format!("{FOLDER}/{name}"))).unwrap();
    let answers: serde_json::Value = serde_json::from_str(&read("answers.json")).unwrap();
    let scripts = answers["scripts"].as_object().unwrap().iter();
    scripts.map(|(name, rates)| (name.clone(), read(&format!("scripts/{name}")), rates.clone())).collect()
}

#[test]
fn things_are_where_real_pygame_draws_them() {
    let answers = answers();
    assert_eq!(answers.len(), project_file(FOLDER).join("scripts").read_dir().unwrap().count());
    for (name, text, rates) in answers {
        for fps in [30, 60, 144] {
            let (readings, _) = play(&text, fps.into());
            let pairs = readings.windows(2).filter(|pair| pair[0].name.ends_with(".x"));
            let found: Vec<_> = pairs.map(|pair| [pair[0].value, pair[1].value]).collect();
            let [[x, y]]: [[f64; 2]; 1] = serde_json::from_value(rates[fps.to_string()].clone()).unwrap();
            let is_there = |place: &[f64; 2]| (place[0] - x).abs() < 0.01 && (place[1] - y).abs() < 0.01;
            assert!(found.iter().any(is_there), "{name} at {fps} FPS: {found:?} should be {x}, {y}");
        }
    }
}

#[test]
fn the_fixes_that_real_pygame_ran_are_still_given() {
    let answers = answers();
    for (name, text, _) in answers.iter().filter(|(name, ..)| !name.contains(".fixed")) {
        let fixed = answers.iter().find(|(other, ..)| *other == name.replace(".py", ".fixed.py"));
        assert_eq!(
            mend(text, &options(), &Texts::english()),
            *fixed.map_or(text, |(_, text, _)| text),
            "{name}"
        );
    }
}

#[test]
fn expressions_come_to_what_python_gives() {
    for (expression, expected) in [
        ("7 / 2 + 7 // -2 + -1 % 5", 3.5),
        ("round(2.5) + round(3.5) + int(-1.9) + round(0.126, 2)", 5.13),
        ("sum(a * b for a, b in zip(range(1, 4), reversed([4, 5, 6])))", 28.0),
        ("max([1, 9, 3]) + min(4, 2) + len({'a': 1}) + len(range(9, 0, -4))", 15.0),
        ("[n for n, _ in enumerate('abc', 5) if n != 5][-1] + divmod(-0.25, 1)[1]", 7.75),
        ("math.floor(math.degrees(math.atan2(1, 1)) + 0.5) + math.dist((0, 0), (3, 4))", 50.0),
        ("pygame.Vector2(3, 4).length() + pygame.Vector2(1, 2) * pygame.Vector2(3, 4)", 16.0),
        ("pygame.Vector2().move_towards((30, 40), 5).y + pygame.Vector2(1, 0).angle_to((0, 2))", 94.0),
        ("pygame.Vector2(2, -1).reflect((0, 3)).y + ((1, 2) + pygame.Vector2(5))[1]", 8.0),
        ("pygame.Rect(-1.9, 0, 5, 5).centerx + pygame.Rect((0, 0), (9, 9)).inflate(-4, 0).right", 8.0),
        ("pygame.Rect(0, 0, 5, 5).collidelist([pygame.Rect(5, 0, 2, 2), (4, 4, 2, 2)])", 1.0),
        ("pygame.Rect.collidelist(pygame.Rect(0, 0, 5, 5), [(9, 9, 2, 2)])", -1.0),
    ] {
        let (_, mut machine) = play(&format!("found = {expression}"), 60.0);
        let found = machine.global("found").and_then(|found| machine.number(&found));
        assert!(found.is_some_and(|found| (found - expected).abs() < 1e-6), "{expression} gave {found:?}");
    }
}

#[test]
fn a_sprite_that_is_killed_leaves_all_of_its_groups() {
    let text = "
class Dot(pygame.sprite.Sprite):
    def __init__(self, x):
        pygame.sprite.Sprite.__init__(self, (first, second))
        self.rect = pygame.Rect(x, 0, 4, 4)
first, second = pygame.sprite.Group(), pygame.sprite.Group()
a, b, c = Dot(0), Dot(2), Dot(50)
found = 100 * len(pygame.sprite.spritecollide(a, first, True)) + 10 * len(second) + c.alive() + 2 * b.alive()";
    let (_, mut machine) = play(text, 60.0);
    assert_eq!(machine.global("found").and_then(|found| machine.number(&found)), Some(211.0));
}

#[test]
fn a_class_can_give_an_operator_its_meaning() {
    let text = "class A:\n def __sub__(self, n): return n\n def __rmul__(self, n): return -n\nfound = (A() - 5) + 2 * A()";
    let (_, mut machine) = play(text, 60.0);
    assert_eq!(machine.global("found").and_then(|found| machine.number(&found)), Some(3.0));
}

#[test]
fn fragments_are_played_as_a_game_would_play_them() {
    for (text, verdict) in [
        ("x += 5", "depends"),
        ("if keys[K_LEFT]:\n player.x -= speed * dt", "same"),
        ("while running:\n x += 5", "depends"),
        ("while self.playing:\n self.clock.tick(FPS)\n x += 5", "depends"),
        ("def update(self):\n self.rect.x += self.speed", "depends"),
        ("def update(self, dt):\n self.pos += self.velocity * dt", "same"),
        (
            "class A(Sprite):\n def __init__(self, x):\n  self.x = x\n def move(self):\n  self.x += 2",
            "depends",
        ),
        ("class A:\n x = 0\n def move_left(self):\n  self.x -= 1\n def stop(self): pass", "unknown"),
        (
            "class A:\n n = 0\n def update(self):\n  self.n = (self.n + 1) % 9\n  self.image = self.images[self.n]",
            "depends",
        ),
        ("def game():\n x = 0\n while True:\n  x += 1\n  pygame.display.flip()", "depends"),
        ("ship = Actor('ship')\ndef update():\n if keyboard.right:\n  ship.x += 2", "depends"),
        (
            "class A:\n def __init__(self):\n  self.x = self.dx = 0\n def update(self):\n  self.x += self.dx",
            "depends",
        ),
        (
            "dots = [Vector2()]\nwhile True:\n for dot in dots:\n  dot.y += 1\n  screen.blit(image, dot)",
            "depends",
        ),
        ("def update(self, time_passed):\n self.x += 20 * time_passed", "same"),
        (
            "x = v = 0\nwhile x < 300:\n v += 0.5\n x += v\n screen.blit(image, (x, 0))\n clock.tick(60)",
            "depends",
        ),
        ("while True:\n pygame.display.flip()", "unknown"),
    ] {
        assert_eq!(report(text).verdict, verdict, "{text}");
    }
}

#[test]
fn a_menu_is_left_by_a_key_or_a_click_and_the_game_is_played_after_it() {
    let game = "
def game():
    x = pace = 0
    while True:
        for event in pygame.event.get():
            if event.type == pygame.KEYDOWN and event.key == pygame.K_d:
                pace = 3
        x += pace
        screen.blit(ship, (x, 0))
def menu():
    pygame.time.wait(4000)
    while True:
        for event in pygame.event.get():
            if TEST:
                return
menu()
game()";
    for test in [
        "event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN",
        "event.type == pygame.MOUSEBUTTONDOWN and 600 < event.pos[0] < 700",
    ] {
        let report = report(&game.replace("TEST", test));
        assert_eq!(report.causes.first().map(|cause| cause.line), Some(8), "{test}: {}", report.sentence);
    }
}

#[test]
fn a_crowd_that_is_spawned_on_time_and_taken_away_raises_no_alarm() {
    let text = "
clock, shots, wait = pygame.time.Clock(), [], 0
stars = [[random.randint(0, 800), 0] for _ in range(5000)]
while True:
    dt = clock.tick(60) / 1000
    wait += dt
    if wait > 0.31:
        wait -= 0.31
        shots.append(pygame.FRect(0, 300, 4, 4))
    for shot in shots:
        shot.y -= 900 * dt
        pygame.draw.rect(screen, 'red', shot)
    shots = [shot for shot in shots if shot.y > 0]
    for star in stars:
        star[1] += 40 * dt
        screen.blit(image, star)";
    assert!(matches!(report(text).verdict, "same" | "slightly"));
    assert_eq!(report(&text.replace("40 * dt", "1")).verdict, "depends");
}

#[test]
fn a_rect_of_another_file_is_never_given_a_bare_fraction() {
    let fixed = |text| mend(text, &options(), &Texts::english());
    assert!(fixed("class A(B):\n def update(self):\n  self.rect.x += 2").contains(" rest_x = 0\n def"));
    let text = "def update(self):\n self.rect.x += 2";
    assert_eq!(fixed(text), text);
}

#[test]
fn a_class_with_no_loop_gets_its_delta_as_a_parameter() {
    let text = "class A:\n    x = 0\n    def move(self):\n        self.x += 2\n    def update(self):\n        self.move()\n";
    let fixed =
        text.replace("(self)", "(self, dt)").replace("move()", "move(dt)").replace('2', "2 * 60 * dt");
    assert_eq!(mend(text, &options(), &Texts::english()), fixed);
}

#[test]
fn a_loop_is_found_behind_a_method_that_nothing_calls() {
    let text = "class Game:
    def __init__(self):
        self.box = pygame.Rect(0, 0, 9, 9)
    def start(self):
        self._run()
    def _run(self):
        while True:
            self.box.x += 2
            pygame.display.flip()";
    assert_eq!(report(text).verdict, "depends");
}
