//! JavaScript's libraries that keep the time themselves: fixed steps, tweens, bodies and animations.

use super::tests::{assert_both, assert_depends, assert_sound, check};

const SNAIL: &str =
    "class Snail extends BASE { constructor() { super(); this.x = 0; }\nupdate() { this.x += 2; } }";

#[test]
fn a_library_with_fixed_steps_needs_no_delta() {
    assert_depends(&SNAIL.replace("BASE", "Animal"), 2);
    for script in [
        SNAIL.replace("BASE", "EngineObject"),
        SNAIL.replace("BASE", "kontra.SpriteClass"),
        format!("import {{ Vector }} from 'kontra'; {}", SNAIL.replace("BASE", "Animal")),
    ] {
        assert_sound(&script);
    }
}

#[test]
fn such_a_library_takes_60_steps_a_second_but_draws_once_a_frame() {
    let kontra = "const { Sprite, GameLoop } = kontra; const ball = Sprite({ x: 0, y: 9, dx: 2 });\n\
                  GameLoop({ update() { UPDATE },\nrender() { RENDER ball.render(); } }).start();";
    let little = "let x = 0;\nengineInit(() => {}, () => { UPDATE }, () => {},\n() => { RENDER pen.fillRect(x, 9, 9, 9); }, () => {});";
    for (game, step) in [(kontra, "ball.update();"), (little, "x += 2;")] {
        let report = check(&game.replace("UPDATE", step).replace("RENDER", ""));
        let (at, time) = (&report.quantities[0].at, report.quantities[0].time);
        assert_eq!(
            (report.verdict, [at.slow, at.usual, at.fast]),
            ("same", [2.0 * 60.0 * time; 3]),
            "{game}"
        );
        assert_eq!(check(&game.replace("UPDATE", "").replace("RENDER", step)).verdict, "depends", "{game}");
    }
}

#[test]
fn a_class_may_show_that_its_game_has_fixed_steps() {
    for methods in [
        "fixedUpdate() { this.x += 2; }",
        "tick() { this.x += 2; }\ndraw(accumulator) { pen.fillRect(this.x, 9, 9, 9); }",
    ] {
        assert_sound(&format!("class Snail {{ constructor() {{ this.x = 0; }}\n{methods} }}"));
    }
}

#[test]
fn a_loop_of_fixed_steps_is_judged_by_how_often_it_steps() {
    let game = "let lag = 0, last = 0;\nfunction loop(now) { lag += GAIN; last = now;\n\
                while (lag >= 10) { world.update(); lag -= 10; }\nrequestAnimationFrame(loop); }\nloop(0);";
    assert_sound(&game.replace("GAIN", "now - last"));
    assert_eq!(check(&game.replace("GAIN", "16")).verdict, "depends");
}

#[test]
fn a_tween_follows_the_clock() {
    let report = check(
        "class Pond extends Phaser.Scene { create() { this.duck = this.add.image(0, 9, 'duck');\n\
         this.tweens.add({ targets: this.duck, x: 500, duration: 5000 }); } }",
    );
    let (at, time) = (&report.quantities[0].at, report.quantities[0].time);
    assert_eq!(report.verdict, "same");
    assert!([at.slow, at.fast].iter().all(|x| (x - 100.0 * time).abs() < 1e-6), "{at:?}");
    assert_sound("const start = () => gsap.to(kite, { y: 90, duration: 2 });\nstart();");
}

#[test]
fn another_files_sprite_moves_by_the_velocity_that_it_is_given() {
    let state = "class Walk { constructor(hero) { this.hero = hero; }\nupdate(dt) { this.hero.sprite.setVelocityX(90 FACTOR); } }";
    assert_sound(&state.replace("FACTOR", ""));
    assert_eq!(check(&state.replace("FACTOR", "* dt")).verdict, "depends");
}

#[test]
fn an_animation_of_three_js_needs_the_delta() {
    let game = "const clock = new THREE.Clock(), mixer = new THREE.AnimationMixer(model);\n\
                renderer.setAnimationLoop(() => { mixer.update(TIME); });";
    assert_sound(&game.replace("TIME", "clock.getDelta()"));
    assert_depends(&game.replace("TIME", "0.016"), 2);
    assert_sound(
        "class Hero { constructor(mixer) { this.mixer = mixer; }\nupdate(t) { this.mixer.update(t); } }",
    );
}

#[test]
fn a_class_that_typescript_has_compiled_keeps_its_object() {
    assert_both(
        "var Snail = (function (_super) { function Snail() { var _this = _super.call(this) || this; _this.x = 0;\n\
         _this.update = function (dt) { _this.x += 2 FACTOR; };\nreturn _this; }\nreturn Snail; }(Animal));",
        "dt",
    );
}

#[test]
fn what_is_handed_to_a_library_for_each_frame_runs() {
    for (template, delta) in [
        ("const kite = add([sprite('kite')]);\nonUpdate(() => { kite.pos.x += 2 FACTOR; });", "dt()"),
        (
            "function init() { createjs.Ticker.on('tick', step); }\nfunction step(e) { kite.x += 0.1 FACTOR; }",
            "e.delta",
        ),
        (
            "const engine = new BABYLON.Engine(canvas);\nengine.runRenderLoop(() => { box.rotation.y += 0.01 FACTOR; });",
            "engine.getDeltaTime()",
        ),
        (
            "AFRAME.registerComponent('spin', {\ntick: function (time, timeDelta) { this.el.object3D.rotation.y += 0.01 FACTOR; } });",
            "timeDelta",
        ),
        (
            "var Crab = ig.Entity.extend({\nupdate: function () { this.pos.x += 2 FACTOR; } });",
            "ig.system.tick",
        ),
        (
            "class Pond extends Phaser.Scene { create() { this.ducks = this.add.group({ key: 'duck', repeat: 2 }); }\n\
             update(time, delta) { Phaser.Actions.Call(this.ducks.getChildren(), (duck) => { duck.y += 0.1 FACTOR; }); } }",
            "delta",
        ),
    ] {
        assert_both(template, delta);
    }
    assert_eq!(check("let x = 0; socket.on('update', function () { x += 2; });").verdict, "unknown");
}

#[test]
fn victors_vectors_change_in_place() {
    assert_both(
        "class Wasp { constructor() { this.x = 0; }\nupdate(dt) { const way = new Victor(3, 4); \
         const step = way.normalize().multiplyScalar(2 FACTOR); this.x += way.x; } }",
        "dt",
    );
}
