use super::Browser;
use crate::script::language::Language;
use crate::script::machine::{Host, Machine, Variables};
use crate::script::parse::parse;
use crate::script::{Engine, Options, Report, diagnose, mend};
use crate::testing::project_file;
use crate::text::Texts;
use serde_json::Value as Json;
use std::collections::HashMap;
use std::rc::Rc;

const RATES: [u32; 3] = [30, 60, 144];

fn recorded(name: &str) -> String {
    std::fs::read_to_string(project_file("tests/engines/browser").join(name)).unwrap()
}

fn answers() -> Json {
    serde_json::from_str(&recorded("answers.json")).unwrap()
}

/// Every reading and variable at the end.
fn play(text: &str, rate: u32, seconds: f64, hold: Option<&str>) -> HashMap<String, f64> {
    let (host, rate) = (Rc::new(Browser::default()), f64::from(rate));
    let mut machine = Machine::new(Rc::new(parse(text, Language::JavaScript)), host.clone());
    machine.frame_length = rate.recip();
    machine.player.presses.extend(hold.map(|key| (key.into(), 0.5 + 1e-6..f64::INFINITY)));
    host.start(&mut machine);
    for frame in 1..=(seconds * rate) as u32 {
        machine.wait_until(f64::from(frame) / rate);
        host.frame(&mut machine, rate.recip());
    }
    let (mut variables, mut readings) = (Variables::default(), Vec::new());
    machine.find_variables(&mut variables);
    host.read(&machine, &mut readings);
    let variables = variables.found.into_iter().map(|own| (own.name.to_string(), own.value));
    variables.chain(readings.into_iter().map(|own| (own.name.to_string(), own.value))).collect()
}

fn options() -> (Options, Texts) {
    (Options { engine: Some(Engine::Js), ..Options::default() }, Texts::new("en", String::new()))
}

fn report(text: &str) -> Report {
    let (options, texts) = options();
    diagnose(text, &options, &texts)
}

fn mended(text: &str) -> String {
    let (options, texts) = options();
    mend(text, &options, &texts)
}

#[test]
fn every_quantity_is_what_the_real_engine_gave() {
    let (answers, mut wrong) = (answers(), Vec::new());
    let runs = answers["runs"].as_array().unwrap();
    for (run, rate) in runs.iter().flat_map(|run| RATES.map(|rate| (run, rate))) {
        let text = recorded(&format!("scripts/{}", run["script"].as_str().unwrap()));
        let found = play(&text, rate, answers["seconds"].as_f64().unwrap(), run["hold"].as_str());
        for (name, real) in run["at"][rate.to_string()].as_object().unwrap() {
            let (real, own) = (real.as_f64().unwrap(), found.get(name));
            if own.is_none_or(|own| (own - real).abs() > 1e-6 * real.abs().max(1.0)) {
                wrong.push(format!(
                    "{} in {} at {rate}: {name} is {own:?}, not {real}",
                    run["script"], run["engine"]
                ));
            }
        }
    }
    assert!(runs.len() >= 20 && wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_fixes_are_those_that_the_real_engine_ran() {
    let cases: Json = serde_json::from_str(&recorded("cases.json")).unwrap();
    for name in cases.as_object().unwrap().keys() {
        let text = recorded(&format!("scripts/{name}"));
        let fixed = project_file("tests/engines/browser/scripts").join(name.replace('.', ".fixed."));
        assert_eq!(mended(&text), std::fs::read_to_string(fixed).unwrap_or(text), "{name}");
    }
}

#[test]
fn an_interval_turns_as_often_as_in_a_busy_browser() {
    for rate in [30, 144] {
        let real = 4000.0 / answers()["intervals"][rate.to_string()].as_f64().unwrap();
        let turns = play("let turns = 0; setInterval(() => turns++, 1000 / 60);", rate, 4.0, None)["turns"];
        assert!((turns / real - 1.0).abs() < 0.04, "{turns} turns at {rate} FPS, and not {real}");
    }
}

/// Each script has its verdict, and `/*!*/` stands on the line to blame.
#[track_caller]
fn assert_verdicts(cases: &[(&str, &str)]) {
    for (verdict, text) in cases {
        let found = report(text);
        assert_eq!(found.verdict, *verdict, "{text}\n{}", found.sentence);
        if let Some(line) = text.lines().position(|line| line.contains("/*!*/")) {
            assert_eq!(found.causes.first().map(|cause| cause.line), Some(line + 1), "{text}");
        }
    }
}

#[test]
fn a_fragment_is_played_as_its_game_would() {
    assert_verdicts(&[
        ("depends", "x += 5;"),
        ("same", "let x = 0;\nx += 5 * dt;"),
        ("depends", "update() { this.x += this.speed; }"),
        ("same", "update(deltaTime) { this.x += this.speed * deltaTime; }"),
        ("same", "class A { constructor(game) { this.game = game; this.x = 0 } update() { this.x += this.game.dt } }"),
        ("same", "function A(x) { this.x = x }\nA.prototype.update = function (time) { this.x += 3 * time }"),
        ("depends", "const a = { y: 0, update() { this.y++ } }"),
        ("depends", "let x = 0; function loop() { x++; pen.arc(x, 0, 1, 0, 7); requestAnimationFrame(loop) }"),
        ("same", "let wait; function setupFoes() { wait = 9 }\nfunction updateFoes(delta) { wait -= delta }"),
        (
            "depends",
            "class Bat { constructor(game) { this.edge = game.gameWidth - 150; this.x = this.edge / 2; this.speed = 0 }
             right() { this.speed = 7 }
             update() { this.x += this.speed; if (this.x > this.edge) this.x = this.edge } }",
        ),
        ("unknown", "let x = 0; function draw() { pen.fillRect(x, 0, 1, 1); x++ }\ndraw()"),
    ]);
}

#[test]
fn a_game_that_waits_is_started() {
    let game = "let x = 0, held = {};
        function loop() { if (held.d) x += 2; pen.fillRect(x, 0, 1, 1); requestAnimationFrame(loop) }
        onkeydown = (event) => { held[event.key] = true };\n";
    for start in [
        "document.querySelector('#start').addEventListener('click', loop)",
        "addEventListener('keydown', (event) => { if (event.code === 'Space') loop() })",
        "const picture = new Image(); picture.onload = loop",
        "fetch('level.json').then(() => loop())",
        "$(document).ready(function () { loop() })",
    ] {
        assert_verdicts(&[("depends", &format!("{game}{start}"))]);
    }
}

#[test]
fn a_whole_game_is_blamed_on_the_line_that_moves_what_is_drawn() {
    assert_verdicts(&[(
        "depends",
        "class Rock { constructor(y) { this.y = y } }
         const rocks = [new Rock(0), new Rock(50)];
         function loop() {
           for (let i = 0; i < rocks.length; i++) pen.fillRect(0, rocks[i].y, 1, 1);
           rocks.forEach((rock) => { rock.y += 2 }); /*!*/
           requestAnimationFrame(loop);
         }
         loop();",
    )]);
}

#[test]
fn a_list_counts_what_is_spawned_but_not_its_scratch() {
    let game = |body: &str| {
        format!("let shots = [{{}}]; setInterval(() => {{}}, 1000);
        (function loop() {{ {body}; pen.fillRect(Date.now() % 1e6, 0, 1, 1); requestAnimationFrame(loop) }})()")
    };
    assert_verdicts(&[
        ("depends", &game("shots.push({})")),
        ("same", &game("const alive = []; for (const shot of shots) alive.push(shot); shots = alive")),
    ]);
}

#[test]
fn the_libraries_clocks_are_known() {
    let phaser = |body: &str| {
        format!(
            "class A extends Phaser.Scene {{ create() {{ this.a = this.physics.add.sprite(0, 0, 'a') }}
                 update(time, delta) {{ {body} }} }}"
        )
    };
    assert_verdicts(&[
        ("same", &phaser("this.a.setVelocityX(90)")),
        ("depends", &phaser("this.a.setVelocityX(9 * delta)")),
        (
            "same",
            "const app = new PIXI.Application(), a = new PIXI.Sprite(); app.ticker.add((by) => { a.x += by })",
        ),
        (
            "depends",
            "function setup() { createSprite(0, 0).velocityX = 3 } function draw() { drawSprites() }",
        ),
        ("same", "let x = 0; function setup() { frameRate(10) } function draw() { circle(x++, 0, 5) }"),
    ]);
}

#[test]
fn what_shows_the_frame_or_is_built_afresh_in_it_is_no_fault() {
    let sketch = |body: &str| {
        format!(
            "let x = 0; function setup() {{}} function draw() {{ x += deltaTime; circle(x, 0, 5); {body} }}"
        )
    };
    assert_verdicts(&[
        ("same", &sketch("text(deltaTime, 0, 0); text('dt ' + round(deltaTime), 0, 9)")),
        ("same", &sketch("board.innerHTML = ''; board.appendChild(document.createElement('b'))")),
        ("depends", &sketch("board.appendChild(document.createElement('b'))")),
    ]);
}

#[test]
fn a_state_that_no_click_reaches_is_still_played() {
    let sketch = "let state = 'menu', y = 0;
        function draw() { if (state === 'play' && keyIsDown(UP_ARROW)) y -= 3; rect(0, y, 5, 5) }
        function mousePressed() { if (mouseX < 50) state = 'play' }";
    assert_verdicts(&[("depends", sketch)]);
}

#[test]
fn a_sketch_that_counts_frames_gets_its_clock() {
    let fixed =
        mended("function setup() { createCanvas(99, 99) } function draw() { rotateY(frameCount * 0.01) }");
    assert!(fixed.contains("rotateY((millis() * 60 / 1000) * 0.01)"), "{fixed}");
}

#[test]
fn a_crowd_too_large_for_a_whole_play_still_shows_its_fault() {
    let snow = "const flakes = Array.from({ length: 2000 }, (_, x) => ({ x, y: 0 }));
        (function loop() {
          for (const flake of flakes) { flake.y += 1; pen.fillRect(flake.x, flake.y, 1, 1) }
          requestAnimationFrame(loop);
        })()";
    assert_verdicts(&[("depends", snow)]);
}

#[test]
fn a_fix_uses_the_delta_that_is_there_unless_its_first_is_no_number() {
    let game = |start: &str| {
        format!(
            "let x = 0, last = 0;\nfunction loop(now) {{\n  const dt = now - last;\n  last = now;\n  x += 2;\n  \
                 pen.fillRect(x, 0, 1, 1);\n  requestAnimationFrame(loop);\n}}\n{start};"
        )
    };
    assert!(mended(&game("loop(0)")).contains("x += 2 * 60 * dt / 1000;"));
    assert!(mended(&game("loop()")).contains("x += 2 * 60 * deltaTime;"));
}

#[test]
fn endless_work_is_stopped() {
    for text in [
        "while (true) {}",
        "function f() { f() } f()",
        "async function f() { for (;;) await 1 } f()",
        "function f() { fetch('a').then(f) } f()",
        "function f() { requestAnimationFrame(f); requestAnimationFrame(f) } f()",
        "function A() { this.a = new A() } new A()",
        "const a = { get b() { return [1].map(() => this.b) } }; a.b",
        "function f() { new Promise(f) } f()",
        "class A { constructor() { this.$role = '$body'; this.$owner = this; this.x } } new A()",
    ] {
        let check = move || assert_verdicts(&[("unknown", text)]);
        std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
    }
}

#[test]
fn a_field_hides_a_getter_of_its_name() {
    assert_verdicts(&[(
        "depends",
        "class Ball { x = 0; speed = 2; get speed() { return this.speed } update() { this.x += this.speed } }
         const ball = new Ball(); function loop() { ball.update(); requestAnimationFrame(loop) } loop()",
    )]);
}

#[test]
fn a_lone_class_is_moved_though_it_calls_its_own_methods_at_the_start() {
    let moves = "move() { if (this.x < 10) this.pace *= -1; this.x += this.pace; }";
    for rest in [
        "constructor(heroX) { this.x = heroX; this.pace = 4; this.init(); } init() { this.move(); }",
        "constructor(heroX) { this.x = heroX; this.pace = 4; } update(event) { this.name = event.name; }",
    ] {
        assert_verdicts(&[("depends", &format!("class Hero {{ {rest} {moves} }}"))]);
    }
}

/// From 1 it would be over in one frame, and so seem the same on every machine.
#[test]
fn a_countdown_that_another_file_starts_is_not_called_the_same() {
    let text = "let fade = 0, word = ''; function setup() { createCanvas(9, 9); }
        function draw() { if (word == 'hit') fade = 250; if (fade > 0) { tint(255, fade); fade -= 10; } }";
    assert_ne!(report(text).verdict, "same");
}

#[test]
fn a_lone_class_gets_what_its_game_would_give_it() {
    assert_verdicts(&[
        ("depends", "class Sky { x = 0; move(frameNumber) { if (frameNumber > 20) this.x -= 2; } }"),
        (
            "depends",
            "class Guard extends Sprite { constructor(x) { super(x); this.isNear = false; }
             update() { if (this.isNear) this.x -= 4; } }",
        ),
        // Nothing tells whether this is called in each frame.
        ("unknown", "class Ship { pos = { x: 0 }; update() {} shove(by) { this.pos.x += by; } }"),
    ]);
}

#[test]
fn a_search_for_two_lucky_numbers_ends() {
    assert_verdicts(&[(
        "depends",
        "function die() { return Math.floor(Math.random() * 6) }
         let x = 0; while (die() != 1 || die() != 1) {}
         function loop() { x += 2; ctx.fillRect(x, 0, 9, 9); requestAnimationFrame(loop) } loop()",
    )]);
}

#[test]
fn a_spawn_within_a_condition_is_counted() {
    let text = "let pipes = []; function setup() { createCanvas(9, 9); }
        function draw() { frameCount % 20 == 0 && pipes.push(new Pipe()); }";
    assert_verdicts(&[("depends", text)]);
}

#[test]
fn one_event_that_comes_twice_as_late_is_no_slight_difference() {
    let text = "let bosses = []; function setup() { createCanvas(9, 9); }
        function draw() { if (frameCount == 135) bosses.push({ hp: 9 }); }";
    assert_verdicts(&[("depends", text)]);
}
