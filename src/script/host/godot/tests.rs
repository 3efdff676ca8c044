//! The host against real Godot's answers, which `tests/engines/godot/record` writes, and the verdicts on common code.

use crate::script::language::Language;
use crate::script::machine::{Machine, Variables};
use crate::script::parse::parse;
use crate::script::report::{Engine, Report};
use crate::script::{Options, diagnose, host, mend};
use crate::testing::project_file;
use crate::text::Texts;
use std::collections::HashMap;
use std::rc::Rc;

fn file(name: &str) -> String {
    std::fs::read_to_string(project_file(&format!("tests/engines/godot/{name}"))).unwrap()
}

/// The readings and the variables after the play of `play4.gd`.
fn play(text: &str, language: Language, fps: u32) -> HashMap<String, f64> {
    let (host, script) = (host::new(Engine::Godot), parse(text, language));
    assert!(script.unreadable.is_empty(), "{text}");
    let mut machine = Machine::new(Rc::new(script), host.clone());
    let late = 1.01 / f64::from(fps);
    machine.player.presses.push(("go".into(), 0.5 + late..1.5 + late));
    host.start(&mut machine);
    for frame in 0..=fps * 5 / 2 {
        if frame * 2 == fps {
            machine.player.mouse_speed = [120.0, 48.0];
        }
        machine.wait_until(f64::from(frame + 1) / f64::from(fps));
        host.frame(&mut machine, 1.0 / f64::from(fps));
    }
    assert!(machine.unseen_calls.is_empty(), "{text}");
    let (mut readings, mut variables) = (Vec::new(), Variables::default());
    host.read(&machine, &mut readings);
    machine.find_variables(&mut variables);
    let readings = readings.iter().map(|reading| (reading.name.to_string(), reading.value));
    readings
        .chain(variables.found.iter().map(|variable| (variable.name.to_string(), variable.value)))
        .collect()
}

fn answer(script: &str, fps: u32) -> HashMap<String, f64> {
    let answers: serde_json::Value = serde_json::from_str(&file("answers.json")).unwrap();
    let mut runs = answers["runs"].as_array().unwrap().iter();
    let run = runs.find(|run| run["script"] == script && run["fps"] == fps).expect(script);
    serde_json::from_value(run["values"].clone()).unwrap()
}

/// Where the host and Godot part on the script of this name, if it is written as `text`.
fn differences(name: &str, text: &str, language: Language) -> Vec<String> {
    let mut differences = Vec::new();
    for fps in [30, 60, 144] {
        let found = play(text, language, fps);
        for (quantity, real) in answer(name, fps) {
            // A scale or a colour has no reading until it is set.
            let found = found.get(&quantity).copied().unwrap_or(1.0);
            let margin = match name.split(['.', '-']).next() {
                // A real body rests a little above the floor, by its safe margin.
                Some("platformer") => 0.1,
                // Where a frame and a step end together, rounding decides which step gets that frame's force.
                Some("thruster") if fps == 144 => 0.4,
                _ => 0.0,
            };
            if (found - real).abs() > margin + 1e-4 * real.abs().max(1.0) || found.is_nan() {
                differences.push(format!("{name} at {fps} FPS: {quantity} is {found}, not {real}"));
            }
        }
    }
    differences
}

fn scripts(ending: &str) -> Vec<String> {
    let entries = std::fs::read_dir(project_file("tests/engines/godot/scripts")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.ends_with(ending)).collect()
}

#[test]
fn gdscript_gives_what_real_godot_gives() {
    let names = scripts(".gd");
    let each = |name: &String| differences(name, &file(&format!("scripts/{name}")), Language::GdScript);
    let all: Vec<_> = names.iter().flat_map(each).collect();
    assert!(names.len() >= 20 && all.is_empty(), "{all:#?}");
}

#[test]
fn c_sharp_gives_what_real_godot_gives_for_the_same_gdscript() {
    let names = scripts(".cs");
    let each = |name: &String| {
        differences(&name.replace(".cs", ".gd"), &file(&format!("scripts/{name}")), Language::CFamily)
    };
    let all: Vec<_> = names.iter().flat_map(each).collect();
    assert!(names.len() >= 4 && all.is_empty(), "{all:#?}");
}

fn check(text: &str) -> Report {
    diagnose(text, &Options::default(), &Texts::english())
}

fn mended(text: &str) -> String {
    mend(text, &Options::default(), &Texts::english())
}

#[test]
fn the_fixes_are_those_that_ran_in_godot() {
    let fixed = scripts(".fixed.gd");
    for name in scripts(".gd").iter().filter(|name| !fixed.contains(name)) {
        let twin = name.replace(".gd", ".fixed.gd");
        let expected = if fixed.contains(&twin) { &twin } else { name };
        assert_eq!(mended(&file(&format!("scripts/{name}"))), file(&format!("scripts/{expected}")));
    }
}

#[test]
fn in_real_godot_the_fixes_close_the_gap_and_keep_60_fps_as_it_was() {
    let gap = |first: (&str, u32), second: (&str, u32)| -> f64 {
        let (first, second) = (answer(first.0, first.1), answer(second.0, second.1));
        // A loop of waits is only slightly off, and is not fixed.
        first
            .iter()
            .filter(|(name, _)| *name != "waits")
            .map(|(name, value)| (value - second[name]).abs())
            .sum()
    };
    for fixed in &scripts(".fixed.gd") {
        let broken = &fixed.replace(".fixed", "");
        assert!(gap((fixed, 30), (fixed, 144)) < 0.1 * gap((broken, 30), (broken, 144)), "{fixed}");
        assert!(gap((fixed, 60), (broken, 60)) < 0.01, "{fixed}");
    }
}

fn node(body: &str) -> String {
    format!("extends Node2D\n{}\n", body.replace("    ", "\t"))
}

fn c_sharp(members: &str) -> String {
    format!("using Godot; public partial class Thing : CharacterBody2D {{\n{members}\n}}")
}

#[test]
fn what_is_right_raises_no_alarm() {
    let scripts = [
        // A press shows in one step, and a timer that ends a dash is only a frame late.
        node(
            "func _physics_process(delta):\n    if Input.is_action_just_pressed('go'):\n        position.x += 50",
        ),
        node(
            "var dashes = false\nfunc _process(delta):\n    if Input.is_action_just_pressed('go'):\n        dashes = true\n        $Timer.start(0.3)\nfunc _physics_process(delta):\n    if dashes:\n        position.x += 2\nfunc _on_timer_timeout():\n    dashes = false",
        ),
        // The made-up scene would free it at once, or has a wall a few pixels away.
        node(
            "func _process(delta):\n    position.x += 90 * delta\n    if position.x > 100:\n        queue_free()",
        ),
        node(
            "func _process(delta):\n    if Input.is_key_pressed(KEY_D) and position.x < 580:\n        position.x += 300 * delta",
        ),
        node("func _process(delta):\n    $Steps.play()\n    $Path/Follow.progress_ratio += 0.1 * delta"),
        node(
            "func _process(delta):\n    look_at($Hero.position)\n    position += position.direction_to($Hero.position) * 400 * delta",
        ),
        node("func _ready():\n    create_tween().tween_property(self, 'rotation', 360, 0.5)"),
        node(
            "func _input(event):\n    if event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_WHEEL_UP:\n        scale *= 1.1",
        ),
        node(
            "var rock = preload('res://rock.tscn')\nfunc _on_spawn_timer_timeout():\n    add_child(rock.instantiate())",
        ),
        // The key is read before the condition that has to go the other way.
        node(
            "func _physics_process(delta):\n    var way = Input.get_axis('a', 'b')\n    if not Game.is_running:\n        position.x += way",
        ),
        "extends State\nfunc physics_update(delta):\n\tplayer.velocity.x += 5\n\tplayer.move_and_slide()"
            .into(),
        "velocity.y += 20\nmove_and_slide()".into(),
        c_sharp(
            "public override void _Process(double delta) { Velocity = Vector2.Right * 90; MoveAndSlide(); }",
        ),
    ];
    for script in scripts {
        let report = check(&script);
        assert!(["same", "slightly"].contains(&report.verdict), "{}\n{script}", report.sentence);
    }
}

#[test]
fn a_fault_gets_its_line_its_kind_and_its_fix() {
    #[rustfmt::skip]
    let cases = [
        (node("var direction = Vector2.ZERO\nfunc _process(delta):\n    position += direction * 9\n    if position.x > 700:\n        queue_free()"),
            4, "per-frame-move", "9 * 60 * delta"),
        (node("func _process(delta):\n    velocity.x = lerp(velocity.x, Input.get_axis('a', 'b') * 300, 0.2)\n    move_and_slide()"),
            3, "lerp-share", "pow(1.0 - 0.2"),
        (node("var speed = 0.0\nfunc _process(delta):\n    speed = lerp(speed, 300.0, 0.2)\n    position.x += speed * delta"),
            4, "lerp-share", "pow(1.0 - 0.2"),
        (node("@export var jump_speed: float\nfunc _process(delta):\n    velocity.y += 16\n    if is_on_floor() and Input.is_action_just_pressed('go'):\n        velocity.y = jump_speed\n    move_and_slide()"),
            4, "per-frame-move", "16 * 60 * delta"),
        (node("var burns = false\nfunc _on_body_entered(body):\n    burns = true\nfunc _process(delta):\n    if burns:\n        Game.health -= 1"),
            7, "per-frame-change", "1 * 60 * delta"),
        // GDScript refuses the remainder of a float.
        (node("var frames = 0\nfunc _process(delta):\n    frames += 1\n    if frames % 20 == 0:\n        rock.instantiate()"),
            4, "frame-count", ""),
        (c_sharp("public override void _Process(double delta) { Position = Position with { Y = Position.Y + 2 }; }"),
            2, "per-frame-move", "Position.Y + 2 * 60f"),
        (node("func _process(dt):\n    zoom = zoom.lerp(Vector2.ONE, 0.1)"),
            3, "lerp-share", "1.0 - pow(1.0 - 0.1, 60 * dt)"),
        (node("func _process(_delta):\n    position.x += _delta\n    rotation += 0.01"),
            4, "per-frame-move", "0.01 * 60 * _delta"),
        (node("func _ready():\n    set_process(false)\nfunc _process(delta):\n    position.x += 1"),
            5, "per-frame-move", "1 * 60 * delta"),
        (node("func _process(delta):\n    position.x += 60 * get_physics_process_delta_time()"),
            3, "fixed-delta-in-update", "60 * get_process_delta_time()"),
        // Another file may call it by its name, so its parameters must stay.
        (node("func _process(delta):\n    call('step')\nfunc step():\n    position.x += 1"),
            5, "per-frame-move", "1 * 60 * get_process_delta_time()"),
        (node("func _process(delta):\n    turn(1)\nfunc turn(way: int) -> void:\n    rotate(way * 0.01)"),
            5, "per-frame-move", "turn(way: int, delta: float) -> void"),
        (node("var jumps = false\nfunc _process(delta):\n    jumps = Input.is_action_just_pressed('go')\nfunc _physics_process(delta):\n    if jumps:\n        position.y -= 50"),
            4, "press-overwritten", ""),
        (node("var rock = preload('res://rock.tscn')\nfunc _process(delta):\n    if randf() < 0.1:\n        add_child(rock.instantiate())"),
            4, "per-frame-chance", ""),
        (node("var x = 0\nfunc _process(delta):\n    x += 2\n    queue_redraw()\nfunc _draw():\n    draw_circle(Vector2(x, 0), 5, Color.RED)"),
            4, "per-frame-move", "2 * 60 * delta"),
        (node("var is_on = false\nfunc _ready():\n    $Area.body_entered.connect(_on_body)\nfunc _on_body(body):\n    is_on = true\nfunc _process(delta):\n    if is_on:\n        $Door.position.y -= 1"),
            9, "per-frame-move", "1 * 60 * delta"),
        ("extends Node3D\nfunc _input(event):\n\tif event is InputEventMouseMotion:\n\t\trotate_y(event.relative.x * get_process_delta_time())".into(),
            4, "mouse-delta", "event.relative.x / 60.0"),
        (c_sharp("public override void _Process(double delta) { Position += new Vector2(2, 0); }"),
            2, "per-frame-move", "new Vector2(2, 0) * 60f * (float)delta"),
        (c_sharp("public override void _Process(float delta) { Rotation = Mathf.LerpAngle(Rotation, 2, 0.1f); }"),
            2, "lerp-share", "1f - Mathf.Pow(1f - 0.1f, 60f * delta)"),
        (c_sharp("public override void _Process(double delta) {\nVelocity = Vector2.Up * 9000 * (float)delta;\nMoveAndSlide(); }"),
            3, "velocity-delta", "9000 / 60f"),
    ];
    for (script, line, kind, fix) in cases {
        let report = check(&script);
        let cause = report.causes.first().map(|cause| (cause.line, cause.kind));
        assert_eq!((report.verdict, cause), ("depends", Some((line, kind))), "{script}");
        let mended = report.causes[0].fix.as_ref().map_or("", |fix| &fix.script);
        assert!(mended.contains(fix) && mended.is_empty() == fix.is_empty(), "{mended}\n{script}");
    }
}

#[test]
fn endless_waits_signals_and_tweens_end() {
    let bodies = [
        "signal again\nfunc _ready():\n    again.connect(_ready)\n    again.emit()",
        "func _ready():\n    while true:\n        await null",
        "func _process(delta):\n    for i in 1000000000:\n        pass",
        "func _process(delta):\n    await get_tree().create_timer(99).timeout\n    create_tween().set_loops().tween_interval(0.0000001)",
        "func _ready():\n    create_tween().set_loops().tween_interval(0.000000001)",
    ];
    for body in bodies {
        assert_eq!(check(&node(body)).verdict, "unknown", "{body}");
    }
}
