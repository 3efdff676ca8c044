//! The ways in which beginners make their objects and start their games.

use super::tests::{assert_both, assert_depends, assert_sound, check};

#[test]
fn a_bound_method_keeps_its_object_as_a_listener_and_as_a_member() {
    let game = |start: &str| {
        format!(
            "class Pond {{ constructor() {{ this.x = 0; this.last = 0; this.begin = this.begin.bind(this);\n\
             this.loop = this.loop.bind(this); {start} }}\nbegin() {{ requestAnimationFrame(this.loop); }}\n\
             loop(now) {{ const dt = now - this.last; this.last = now;\nthis.x += 0.1 FACTOR;\n\
             ctx.fillRect(this.x, 0, 9, 9); requestAnimationFrame(this.loop); }} }}\nnew Pond();"
        )
    };
    for start in [
        "document.getElementById('start').addEventListener('click', this.begin);",
        "document.getElementById('names').addEventListener('submit', this.begin);",
        "const menu = { go: this.begin }; menu.go();",
        "this.begin.call({});",
    ] {
        assert_both(&game(start), "dt");
    }
}

#[test]
fn an_object_is_found_however_it_is_made() {
    for template in [
        "function snailClass() { this.x = 0;\nthis.move = function (dt) { this.x += 2 FACTOR; }; }",
        "function makeSnail() { const snail = { x: 0,\nupdate(dt) { this.x += 2 FACTOR; } };\nreturn snail; }",
        "class Snail { constructor() { this.x = 0; }\nShow(dt) { this.x += 2 FACTOR; } }",
        "function Snail() { this.x = 0; }\nObject.defineProperty(Snail.prototype, 'update', {\n\
         value: function (dt) { this.x += 2 FACTOR; } });",
        "class Crawl { constructor() { this.x = 0; }\nupdate(dt) { this.x += 2 FACTOR; } }\n\
         states.add(new Crawl());",
    ] {
        assert_both(template, "dt");
    }
}

#[test]
fn a_constructor_may_give_another_object() {
    assert_both(
        "class Slug { constructor() { this.x = 0; }\nupdate(dt) { this.x += 0.1 FACTOR; } }\n\
         class Pest { constructor() { return new Slug(); } }\nconst pest = new Pest(); let last = 0;\n\
         function loop(now) { pest.update(now - last); last = now; requestAnimationFrame(loop); }\nloop(0);",
        "dt",
    );
}

#[test]
fn an_update_may_give_the_next_frames_copy() {
    assert_both(
        "class Raft { constructor(x) { this.x = x; }\nupdate(dt) { let x = this.x;\nx += 2 FACTOR;\n\
         return new Raft(x); }\ndraw(ctx) { ctx.fillRect(this.x, 0, 9, 9); } }",
        "dt",
    );
}

#[test]
fn a_setting_that_is_named_like_a_delta_does_not_make_a_frames_method() {
    assert_sound(
        "class Reel { constructor() { this.clips = []; this.time = 0; }\n\
         addClip(frameTime) { this.clips.push({ frameTime }); }\nupdate(dt) { this.time += dt; } }",
    );
}

#[test]
fn a_home_made_vector_has_its_own_names_for_the_axes() {
    assert_both(
        "class Kite { constructor() { this.position = new Vector2(0, 0); this.velocity = new Vector2(4, 0); }\n\
         update(dt) { const step = this.velocity.multiplyScalar(2);\n\
         this.position.xPos += step.xPos FACTOR; } }",
        "dt",
    );
}

#[test]
fn a_delta_that_divides_is_in_milliseconds() {
    assert_depends(
        "class Drop { constructor() { this.y = 0; }\nupdate(deltaTime) { if (this.y > 50) return;\n\
         this.y += 5 / deltaTime; } }",
        3,
    );
}

#[test]
fn a_move_that_is_rounded_in_every_frame_loses_pace() {
    // At 100 px/s, a frame of 1/30 s gives 3 px and one of 1/144 s gives 1 px: 90 and 144 px/s.
    assert_depends(
        "class Pipe { constructor() { this.x = 0; }\nupdate(dt) { this.x = Math.round(this.x + SPEED * dt); } }",
        2,
    );
}

#[test]
fn a_sprite_of_p5_play_moves_by_the_frame_however_it_is_set_going() {
    for start in [
        "dot.setSpeed(3, 45)",
        "dot.addSpeed(3, 0)",
        "dot.setVelocity(3, 0)",
        "allSprites[allSprites.length - 1].setSpeed(3, 0)",
    ] {
        let text = format!(
            "let dot;\nfunction setup() {{ for (let i = 0; i < 99; i++) createSprite(i, 0); dot = createSprite(9, 9);\n\
             {start} }}\nfunction draw() {{ drawSprites(); }}"
        );
        assert_depends(&text, 4);
    }
}

#[test]
fn a_pool_of_phaser_gives_a_sprite_of_another_files_class() {
    assert_sound(
        "class Sky extends BaseScene { create() { this.bats = this.physics.add.group({ classType: Bat });\n\
         this.bats.getFirstDead(true, 400, 100).setVelocityX(-90); } }",
    );
}

#[test]
fn a_loop_that_reads_until_the_end_of_a_file_ends() {
    assert_both(
        "import pygame\npictures = []\ntry:\n    while True:\n        pictures.append(gif.read())\n\
         except EOFError:\n    pass\nclass Moth:\n    def update(self, dt):\n        self.x += 3 FACTOR\n",
        "dt",
    );
}

#[test]
fn a_game_that_is_never_begun_gets_no_comfort_from_its_menu() {
    let report = check(
        "const mouse = { x: 0 };\nconst ball = { x: 0, update() { this.x += 3; } };\n\
         addEventListener('mousemove', (event) => { mouse.x = event.clientX; ctx.fillRect(mouse.x, 0, 5, 5); });\n\
         function loop() { if (mouse.x === 0.123) { if (Date.now() === 5) ball.update(); } requestAnimationFrame(loop); }\n\
         loop();",
    );
    assert_eq!(report.verdict, "unknown", "{}", report.sentence);
}

#[test]
fn a_sketch_that_is_handed_in_makes_a_new_vector_each_time() {
    assert_both(
        "class Ray { constructor(options) { this.place = options.p.createVector(0, 9);\n\
         this.pace = options.p.createVector(2, 0); }\nupdate(dt) { this.place.x += this.pace.x FACTOR; } }",
        "dt",
    );
}

#[test]
fn what_a_module_hands_on_is_found() {
    for template in [
        "export default { x: 0,\nupdate(dt) { this.x += 2 FACTOR; } };",
        "module.exports = { x: 0,\nupdate: function (dt) { this.x += 2 FACTOR; } };",
        "garden.snail = { x: 0,\nupdate: function (dt) { this.x += 2 FACTOR; } };",
    ] {
        assert_both(template, "dt");
    }
    assert_both(
        "export default (p) => { let x = 0;\np.draw = () => { x += 0.2 FACTOR;\np.ellipse(x, 9, 9, 9); }; };",
        "p.deltaTime",
    );
    assert_both(
        "var Pond = new Phaser.Class({ Extends: Phaser.Scene,\n\
         create: function () { this.duck = this.add.image(9, 9, 'duck'); },\n\
         update: function (time, delta) { this.duck.x += 0.1 FACTOR; } });",
        "delta",
    );
}

#[test]
fn another_files_delta_is_told_by_its_use() {
    let snail = "class Snail { constructor(game) { this.game = game; this.x = 0; }\nupdate() { this.x += 2 FACTOR; } }";
    for delta in ["this.game.clockTick", "this.game.elapsedSeconds", "Clock.timePassed"] {
        assert_both(snail, delta);
    }
}

#[test]
fn a_missing_helper_that_keeps_a_number_in_range_lets_it_move() {
    for call in ["Maths.clamp(next, 0, 900)", "wrap(next, 900)", "Tools.mod(next, 900)"] {
        let snail = "class Snail { constructor() { this.x = 0; }\nupdate(dt) { const next = this.x + 2 * dt;\nthis.x = CALL; } }"
            .replace("CALL", call);
        assert_sound(&snail);
        assert_eq!(check(&snail.replace(" * dt", "")).verdict, "depends", "{call}");
    }
}

#[test]
fn a_move_by_an_amount_that_is_handed_in_is_no_fault() {
    let report = check(
        "import pygame\nclass Snail:\n    def __init__(self):\n        self.x = 0\n    \
         def move(self, amount):\n        self.x += amount\n",
    );
    assert_ne!(report.verdict, "depends");
}

#[test]
fn a_short_wait_that_starts_over_is_graded() {
    assert_sound(
        "class Blink { constructor() { this.wait = 0; }\nupdate(dt) { this.wait += dt;\n\
         if (this.wait > 0.08) { this.wait -= 0.08; } } }",
    );
}

#[test]
fn godot_3_turns_an_angle_into_a_vector() {
    assert_both(
        "extends Node2D\nfunc _process(delta):\n\tposition += polar2cartesian(2, 0.5) FACTOR\n",
        "delta",
    );
}

#[test]
fn a_state_of_another_file_is_brought_about() {
    assert_both(
        "class Lift { constructor() { this.y = 300; this.way = null; }\nupdate(dt) { switch (this.way) {\n\
         case Way.UP: this.y -= 2 FACTOR; } } }",
        "dt",
    );
}

#[test]
fn a_key_may_be_named_by_a_constant() {
    assert_both(
        "const HOP = 32; let y = 300, isUp = false, last = 0;\n\
         onkeydown = (event) => { if (event.keyCode === HOP) isUp = !isUp; if (event.keyCode === 37) duck(); };\n\
         function loop(now) { const dt = now - last; last = now;\nif (isUp) y -= 0.1 FACTOR;\n\
         pen.fillRect(9, y, 9, 9); requestAnimationFrame(loop); }\nloop(0);",
        "dt",
    );
}

#[test]
fn a_frames_method_is_found_beside_others_and_on_any_object() {
    for script in [
        "class Dart { constructor() { this.x = 0; }\nmove() { this.x += 2; }\nupdate() { if (this.x > 900) this.isGone = true; } }",
        "export function makeKite() { return load('kite').then(() => { const kite = new Thing(); kite.x = 0;\n\
         kite.update = () => { kite.x += 2; pen.fillRect(kite.x, 9, 9, 9); }; return kite; }); }",
        "class Sky { constructor() { this.x = 0; setInterval(() => spawn(), 2000); }\nupdate() { this.x -= 2; } }\nworld.add(new Sky());",
        "function Race() { this.x = 0; }\nRace.prototype.init = function () { setInterval(() => { this.x += 2;\n\
         pen.fillRect(this.x, 9, 9, 9); }, 16); };\nRace.prototype.lose = function () { if (again) this.init(); };",
    ] {
        assert_depends(script, 2);
    }
}

#[test]
fn a_missing_base_keeps_the_numbers_that_it_is_given() {
    assert_both(
        "import pygame\nclass Flame(Attack):\n    def __init__(self):\n        y = 800\n        super().__init__(y)\n    \
         def update(self, dt):\n        self.y -= 50 FACTOR\n        if self.y < 0:\n            self.y = 0\n",
        "dt",
    );
}

#[test]
fn a_game_may_live_on_a_namespace_that_its_files_share() {
    for script in [
        "game.go = function () {\ngame.x += 2; pen.fillRect(game.x, 9, 9, 9); };\n\
         function loop() { game.go(); requestAnimationFrame(loop); }\nloop();",
        "var Pond = Pond || {}; Pond.update = function () {\nPond.duck.x += 2; };",
        "Pond.Duck = function () { this.x = 0; };\nPond.Duck.prototype = { update: function () { this.x += 2; } };",
        "function Duck() { this.x = 0; }\nDuck.prototype = inherit(Bird, { update: function () { this.x += 2; } });",
        "Pond.start = function () { loop(); };\nfunction loop() { Pond.x += 2; requestAnimFrame(loop); }",
        "export function makeRace() { let x = 0;\nfunction start() { setInterval(() => { x += 2; }, 10); }\nreturn { start }; }",
    ] {
        assert_depends(script, 2);
    }
}

#[test]
fn a_motion_may_wait_for_a_flag_and_a_speed_at_once() {
    assert_both(
        "class Raft { constructor() { this.x = 0; this.speed = 0; this.isReady = false; }\n\
         update(dt) { if (!this.isReady) return;\nthis.x += this.speed FACTOR; } }",
        "dt",
    );
}

#[test]
fn a_method_that_only_walks_is_a_frames_method() {
    assert_depends(
        "class Crab { constructor() { this.x = 0; }\nwalk() { this.x += 2; }\nactions() { this.walk(); } }",
        2,
    );
}

#[test]
fn what_another_file_adds_to_a_literal_is_assumed() {
    assert_depends(
        "const game = {};\nfunction loop() { if (game.sign) { game.sign.rotation.y += 0.01; }\n\
         requestAnimationFrame(loop); }\nloop();",
        2,
    );
}

#[test]
fn an_assumed_limit_does_not_hold_a_thing_for_good() {
    assert_both(
        "class Reef : MonoBehaviour { public float limitX, startX;\nvoid Update() {\n\
         if (transform.position.x < limitX) transform.position = new Vector2(startX, 0);\n\
         transform.Translate(Vector2.left * 0.1f FACTOR); } }",
        "Time.deltaTime",
    );
}

#[test]
fn a_method_that_adds_a_speed_to_a_place_is_a_frames_method_in_any_language() {
    for script in [
        "function Bola() { this.x = 0; this.velocidadeX = 5;\nthis.andar = function () { this.x += this.velocidadeX; }; }",
        "import com.badlogic.gdx.Gdx; class Bola { float x, vx = 5; void render(SpriteBatch batch) { batch.draw(image, x, 9); }\n\
         void andar() { x += vx; } }",
    ] {
        assert_depends(script, 2);
    }
}

#[test]
fn a_loop_is_prepared_before_it_starts_and_outlasts_an_assumed_crash() {
    for script in [
        "var kite; function initialize() { kite = { x: 0 }; }\nfunction start() { setInterval(() => { kite.x += 2; }, 10); }",
        "let x = 0; function isDown() { if (kite.posY >= lawn.posY) { return true; } }\n\
         const timer = setInterval(() => { x += 2; if (isDown()) clearInterval(timer); }, 10);",
    ] {
        assert_depends(script, 2);
    }
}

#[test]
fn a_delta_may_be_a_step_or_come_from_a_call() {
    assert_both("class Lava { constructor() { this.x = 0; }\nact(step) { this.x += 2 FACTOR; } }", "step");
    assert_both("class Lava { constructor() { this.x = 0; }\nupdate() { this.x += 2 FACTOR; } }", "k.dt()");
    assert_both(
        "export function Box() { const mesh = useRef();\nuseFrame((state, delta) => { mesh.current.rotation.y += 0.1 FACTOR; }); }",
        "delta",
    );
}

#[test]
fn things_that_only_a_list_holds_are_updated() {
    for making in [
        "var bugs = [new Bug()];",
        "var bugs = []; setInterval(function () { bugs.push(new Bug()); }, 1000); onkeyup = () => hop();",
    ] {
        let bug = "var Bug = function () { this.x = 0; };\nBug.prototype.update = function (dt) { this.x += 5 FACTOR; };";
        assert_both(&format!("{bug}\n{making}"), "dt");
    }
}

#[test]
fn a_velocity_that_keeps_one_of_its_parts_loses_its_delta() {
    let report = check(
        "class Skater : MonoBehaviour { public Rigidbody2D rb;\n\
         void Update() { rb.velocity = new Vector2(rb.velocity.x, 120 * Time.deltaTime); } }",
    );
    let fixed = &report.causes[0].fix.as_ref().unwrap().script;
    assert!(!fixed.contains("Time.deltaTime"), "{fixed}");
    assert_sound(fixed);
}
