//! Classes that are pasted without the rest of their game, and faults that hide behind what is missing.

use super::tests::{assert_both, assert_depends, assert_sound, check, unity};

#[test]
fn a_speed_or_a_goal_that_another_file_would_set_is_set() {
    assert_both(
        "class Puck { constructor() { this.x = 9; this.push = { x: 0, y: 0 }; }\n\
         update(dt) { this.x += this.push.x FACTOR; } }",
        "dt",
    );
    assert_both(
        &unity(
            "Vector3 goal; void Aim(Vector3 at, int turn) { if (turn > 99) goal = at; }\n\
                void Update() { transform.position = Vector3.Lerp(transform.position, goal, 0.2f FACTOR); }",
        ),
        "Time.deltaTime",
    );
}

#[test]
fn a_missing_getter_gives_what_its_setter_was_given() {
    assert_both(
        "import com.badlogic.gdx.Gdx; class Crab extends Beast {\n\
         public void update(float delta) { setLeft(getLeft() + 2f FACTOR); } }",
        "delta",
    );
}

#[test]
fn a_frames_method_is_found_under_other_names_and_forms() {
    let bodies = [
        "class Kite { constructor() { this.y = 0; }\nupdateFlight(birds) { this.y += 2; } }",
        "class Kite { constructor() { this.y = 0; }\nmoveWithWind() { this.y += 2; } }",
        "class Kite { constructor() { this.y = 0; }\nUpdate() { this.y += 2; } }",
        "class Kite extends Toy { constructor() { this.y = 0; } animate() { super.animate(); }\nmove() { this.y += 2; } }",
        "function launch() { sky.push(new Kite()); } class Kite { constructor() { this.y = 0; }\nupdate() { this.y += 2; } }",
        "define(['wind'], function (wind) { function Kite() { this.y = 0; }\nKite.prototype.tick = function () { this.y += 2; }; return Kite; });",
        "namespace Sky.Toys { export class Kite { y: number = 0;\nupdate(): void { this.y += 2; } } }",
        "boot({ ready: () => { let y = 0; function go() {\ny += 2; pen.fillRect(0, y, 1, 1); requestAnimationFrame(go); } go(); } });",
        "class Kite { constructor() { this.y = 0; } update() {\nif (gameFrame % 4 == 0) this.y += 2; } }",
        "export function makeKite() { let y = 0; function update() {\ny += 2; pen.fillRect(0, y, 1, 1); } return { update }; }",
        "class Kite { constructor() { this.y = 0; this.img = new Image(); this.img.onload = () => this.draw(); }\ndraw() { this.y += 2; pen.drawImage(this.img, 0, this.y); } }",
        "class Kite { constructor() { this.y = 0; } update() {\nif (this.frameNumber % 4 == 0) this.y += 2; } }",
        "class Kite { constructor() { this.y = HEIGHT / 2; } draw() { circle(0, this.y, 5); }\nsteer() { if (keyIsDown(UP_ARROW)) this.y -= 2; } }",
        "class Kite { constructor() { this.y = 0; } crash() { this.draw(); }\ndraw() { this.y += 2; pen.fillRect(0, this.y, 1, 1); } }",
        "class Kite extends GameObjects.Sprite { constructor(scene, x, y) { super(scene, x, y); }\nupdate() { if (this.y > 0) this.y += 2; } }",
        "class Kite { y = 0;\nupdate = () => { this.y += 2; }; }",
        "var Sky = {}; Sky.Kite = function () { this.y = 0; };\nSky.Kite.prototype.update = function () { this.y += 2; };",
        "var Kite = Toy.extend({ init: function () { this.y = 0; },\nupdate: function () { this.y += 2; } });",
        "class Kite extends Toy { constructor() { super(); this.mesh.position.y = 1; }\n\
         update() { this.mesh.position.y += 2; } }",
        "class Kite { constructor({ place, wind }) { this.place = place; this.wind = wind; }\n\
         update() { this.place.y += this.wind.y; } }",
        "class Kite { constructor(p) { this.at = p.createVector(0, 0); this.wind = p.createVector(1, 2); }\n\
         update() { this.at.add(this.wind); } }",
    ];
    for text in bodies {
        assert_depends(text, 2);
    }
    let events = "class Kite { constructor() { this.score = 0; this.x = 0; } updateScore() { this.score += 1; } \
                  moveLeft() { this.x -= 32; } }";
    assert_ne!(check(events).verdict, "depends");
}

#[test]
fn a_vector_of_another_file_may_change_in_place_or_not() {
    for motion in
        ["this.pos.add(this.vel.times(1 FACTOR));", "this.pos = this.pos.plus(this.vel.scaled(1 FACTOR));"]
    {
        let start = "class Bee { constructor() { this.pos = new Vec2(0, 0); this.vel = new Vec2(40, 0); }";
        assert_both(&format!("{start}\nupdate(dt) {{ {motion} }} }}"), "dt");
    }
}

#[test]
fn a_phaser_sprite_is_given_a_scene() {
    let sprite = |update: &str| {
        format!(
            "class Hero extends Phaser.Physics.Arcade.Sprite {{ constructor(scene, x, y) {{ super(scene, x, y, 'hero'); \
             scene.physics.add.existing(this); }}\nupdate(cursors) {{ if (cursors.left.isDown) {update}; }} }}"
        )
    };
    assert_sound(&sprite("this.setVelocityX(-90)"));
    assert_depends(&sprite("this.x -= 2"), 2);
}

#[test]
fn a_physics_library_is_judged_by_the_time_that_it_is_stepped() {
    let page = |step: &str| {
        format!(
            "const world = new CANNON.World(); let last = 0;\nfunction frame(now) {{ const dt = (now - last) / 1000; \
             last = now; {step};\nrequestAnimationFrame(frame); }} requestAnimationFrame(frame);"
        )
    };
    assert_depends(&page("world.step(1 / 60)"), 2);
    assert_sound(&page("world.step(dt)"));
    assert_sound(&page("world.step(1 / 60, dt, 5)"));
}

#[test]
fn a_class_that_is_a_rect_moves_as_one() {
    let text = "import pygame\nclass Cart(pygame.Rect):\n    def __init__(self):\n        \
                super().__init__(0, 0, 8, 8)\n    def update(self):\n        self.x += 2\n";
    let at = &check(text).quantities[0].at;
    assert!(
        (at.slow - 2.0 * 30.0 * 2.5).abs() <= 2.0 && (at.fast - 2.0 * 144.0 * 2.5).abs() <= 2.0,
        "{}",
        at.slow
    );
}

#[test]
fn a_top_speed_does_not_hide_a_push_in_every_frame() {
    assert_both(
        &unity(
            "float v; void Update() {\nv += 0.8f FACTOR;\nv = Mathf.Min(v, 8); transform.Translate(v * Time.deltaTime, 0, 0); }",
        ),
        "60 * Time.deltaTime",
    );
    assert_both(
        &unity(
            "public Rigidbody2D rb;\nvoid Update() { rb.AddForce(Vector2.right * 10 FACTOR, ForceMode2D.Impulse); }",
        ),
        "Time.deltaTime",
    );
}

#[test]
fn a_press_in_a_fixed_step_is_lost_whatever_it_calls() {
    let reading = |method: &str| {
        unity(&format!("public Gun gun;\nvoid {method}() {{ if (Input.GetKeyDown(KeyCode.F)) gun.Pull(); }}"))
    };
    assert_depends(&reading("FixedUpdate"), 3);
    assert_ne!(check(&reading("Update")).verdict, "depends");
}

#[test]
fn a_short_round_of_frames_is_no_jitter() {
    assert_depends(
        "extends Node\nvar picture = 0\nfunc _process(delta):\n\tpicture = (picture + 1) % 3\n\tif picture == 0:\n\t\tpass\n",
        4,
    );
}

#[test]
fn a_wait_that_counts_frames_is_a_fault_under_a_guess_too() {
    let counting = |name: &str| {
        format!(
            "extends Node\nvar {name} = 500\nfunc _process(delta):\n\tif Game.hit():\n\t\t{name} -= 1\n\t\tif {name} == 0:\n\t\t\tpass\n"
        )
    };
    assert_depends(&counting("exit_delay"), 5);
    assert_eq!(check(&counting("lives")).verdict, "unknown");
}

#[test]
fn a_loop_that_is_held_to_about_30_fps_is_never_a_fault() {
    let page = |period: u32| {
        format!("let x = 0;\nsetInterval(() => {{ x += 3; ctx.fillRect(x, 0, 5, 5); }}, {period});")
    };
    assert_sound(&page(30));
    assert_depends(&page(20), 2);
}

#[test]
fn an_object_of_another_file_moves_by_what_it_is_handed() {
    for method in ["rotateY", "translateZ", "moveBy"] {
        let text = format!(
            "class Mill {{ constructor(sails) {{ this.sails = sails; }}\nupdate(dt) {{ this.sails.{method}(2 FACTOR); }} }}"
        );
        assert_both(&text, "dt");
    }
}

#[test]
fn a_time_that_is_taken_off_a_wait_is_a_delta() {
    assert_sound(
        "class Fuse { constructor() { this.left = 2; } burn(t) { this.left = Math.max(0, this.left - t); } \
         update(t) { this.burn(t); } }",
    );
}

#[test]
fn guessed_crashes_do_not_end_the_game_before_it_is_seen() {
    assert_depends(
        "let y = 0; const timer = setInterval(() => { if (crashed()) clearInterval(timer); if (sank()) { gameOver(); clearInterval(timer); }\n\
         y += 2; pen.fillRect(0, y, 1, 1); }, 10);",
        2,
    );
}

#[test]
fn the_mouse_is_moved_again_once_a_flag_lets_it_count() {
    assert_depends(
        "extends Node3D\n@export var is_mine = false\nvar turn = 0.0\nfunc _input(event):\n\t\
         if event is InputEventMouseMotion:\n\t\tturn = event.relative.x\nfunc _process(delta):\n\tif is_mine:\n\t\t\
         rotate_y(turn * delta)\n",
        9,
    );
}

#[test]
fn a_frames_method_is_found_in_other_languages() {
    assert_depends(
        "import pygame\nclass Rana:\n    def __init__(self):\n        self.x = 0\n    def actualizar(self):\n        self.saltar()\n    def saltar(self):\n        self.x += 2\n",
        8,
    );
}

#[test]
fn a_thing_that_is_caught_between_assumed_walls_still_shows_its_pace() {
    assert_both(
        "class Puck { constructor() { this.x = 500; this.v = 5; } draw() { pen.arc(this.x, 0, 5, 0, 7); }\n\
         update(rink, dt) { this.x += this.v FACTOR; if (this.x > rink.width) this.v *= -1; } }",
        "dt",
    );
    assert_sound(&unity(
        "bool isBack; void Update() { transform.Rotate(0, 0, Time.deltaTime); isBack = !isBack; \
         transform.localScale = new Vector3(isBack ? -1 : 1, 1, 1); }",
    ));
}

#[test]
fn a_countdown_that_a_call_starts_and_that_runs_out_is_the_scripts_own() {
    assert_depends(
        "import pygame\nclass Ray:\n    def __init__(self):\n        self.life = 0\n    def fire(self):\n        \
         self.life = 20\n    def update(self):\n        if self.life > 0:\n            self.life -= 1\n",
        9,
    );
}

#[test]
fn sound_spawns_give_no_comfort_where_sprites_are_updated_with_no_delta() {
    let game = "import pygame\nfrom foes import Bat\nbats = pygame.sprite.Group()\npygame.time.set_timer(99, 250)\n\
                while True:\n    for event in pygame.event.get():\n        if event.type == 99:\n            \
                bats.add(Bat())\n    bats.update()\n    pygame.display.flip()\n";
    assert_eq!(check(game).verdict, "unknown");
    assert_sound(&game.replace("    bats.update()\n", ""));
}

#[test]
fn a_scenes_sprite_of_another_file_has_a_body() {
    let scene = |update: &str| {
        format!(
            "class Yard extends Phaser.Scene {{ create() {{ this.dog = new Dog(this, 40, 40); }}\nupdate() {{ {update}; }} }}"
        )
    };
    assert_sound(&scene("this.dog.setVelocityX(90)"));
    assert_depends(&scene("this.dog.x += 2"), 2);
}

#[test]
fn a_vector_that_another_file_would_set_is_assumed() {
    assert_both(
        "extends Area2D\nvar velocity\nfunc _process(delta):\n\tposition += velocity.normalized() * 9 FACTOR\n",
        "delta",
    );
    assert_sound(&unity(
        "public Rigidbody2D rb; public Vector2 velocity = Vector2.zero; void FixedUpdate() { rb.velocity = velocity; }",
    ));
}

#[test]
fn a_shake_that_is_scaled_by_the_delta_is_a_fault() {
    let shake = |factor: &str| {
        format!(
            "extends Camera2D\nfunc _process(delta):\n\toffset = Vector2(randf_range(-9, 9), randf_range(-9, 9)){factor}\n"
        )
    };
    assert_depends(&shake(" * delta"), 3);
    assert_sound(&shake(""));
}

#[test]
fn a_count_of_frames_that_picks_a_picture_is_a_quantity() {
    assert_depends(
        "let ticks = 0; function go() { pen.drawImage(dog, Math.floor(ticks / 5) % 2 * 64, 0, 64, 64, 0, 0, 64, 64);\n\
         ticks++; requestAnimationFrame(go); } go();",
        2,
    );
}

#[test]
fn a_camera_follows_a_rect_of_another_file() {
    assert_depends(
        "import pygame\nfrom things import Hero\nhero = Hero()\nscroll = 0\nwhile True:\n    \
         scroll += (hero.rect().centerx - scroll) / 30\n    pygame.display.flip()\n",
        6,
    );
}

#[test]
fn a_method_that_takes_the_window_is_of_a_frame_but_a_constructor_is_not() {
    assert_depends(
        "import pygame\nclass Flame:\n    def __init__(self, win):\n        self.image = pygame.image.load('f')\n        \
         self.counter = 0\n    def play(self, win):\n        self.counter += 1\n        \
         self.index = int(self.counter / 4)\n        if self.index > 9:\n            self.counter = 0\n",
        7,
    );
}

#[test]
fn a_lone_pygame_class_runs_by_the_names_that_tutorials_use() {
    let steps = [
        ("run(self)", "self.x += 2"),
        ("down(self)", "self.x += self.speed"),
        ("apply_gravity(self)", "self.x += 2\n    def update(self):\n        self.image = self.pictures[0]"),
        ("update(self, event, screen)", "self.x += 2"),
        ("update(self, hero)", "self.x += normalize((hero.rect.x - self.x, 0))[0] * 0.2"),
        (
            "update(self)",
            "self.index += self.animation_speed\n        if self.index >= len(self.pictures): self.index = 0",
        ),
    ];
    for (method, step) in steps {
        let start = "import pygame\nclass Imp(Beast):\n    def __init__(self):\n        self.x, self.index, self.speed = 0, 0, 2\n";
        assert_depends(&format!("{start}    def {method}:\n        {step}\n"), 6);
    }
}

#[test]
fn a_game_does_not_quit_for_a_file_that_is_not_here() {
    assert_depends(
        "import pygame, os, sys\nif not os.path.isfile('a.png'):\n    sys.exit()\nif not saves.open():\n    sys.exit()\n\
         x = 0\nwhile True:\n    x += 2\n    pygame.draw.circle(screen, 'red', (x, 0), 5)\n    pygame.display.flip()\n",
        8,
    );
}

#[test]
fn a_method_with_a_delta_is_sound_if_it_is_so_in_every_frame() {
    let motor = unity("public void Move(Vector3 way) { transform.position += way * Time.deltaTime; }");
    assert_sound(&motor);
    assert_sound(
        "using UnityEngine;\nclass Dash : State { void Tick(float dt) { hero.transform.Translate(dt, 0, 0); } }",
    );
    // A fixed step may be what calls these.
    assert_eq!(check(&motor.replace("Time.deltaTime", "(Time.deltaTime + 0.1f)")).verdict, "unknown");
    assert_eq!(check("extends Node2D\nfunc advance(delta):\n\tposition.x += 3\n").verdict, "unknown");
}

#[test]
fn static_classes_listed_literals_and_named_states_are_played() {
    assert_both("export class Wind { static x = 0;\nstatic update(dt) { this.x += 2 FACTOR; } }", "dt");
    assert_both(
        "class Rain { constructor() { this.drops = []; }\nadd() { for (const y of [0, 5, 9]) this.drops.push({ y }); }\n\
         update(dt) { for (const drop of this.drops) drop.y += 6 FACTOR; } }",
        "dt",
    );
    assert_both(
        "const Mode = { IDLE: 1, RACE: 2 };\nvar kart = { mode: Mode.IDLE, x: 0, update(dt) {\n\
         if (this.mode == Mode.RACE) { this.x += 2 FACTOR; if (this.x > 900) { this.mode = Mode.IDLE; } } } };",
        "dt",
    );
}

#[test]
fn a_share_per_frame_is_a_fault_however_long_the_way() {
    let text = "extends Node2D\nfunc _ready():\n\tposition = get_global_mouse_position()\n\
                func _process(delta):\n\tposition = position.lerp(get_global_mouse_position(), SHARE)\n";
    assert_depends(&text.replace("SHARE", "0.25"), 5);
    assert_sound(&text.replace("SHARE", "1 - exp(-15 * delta)"));
}

#[test]
fn a_steady_step_is_a_fault_whatever_is_drawn_by_chance() {
    assert_depends(
        "import pygame, random\nclass Hail:\n    def __init__(self): self.drop()\n    def drop(self):\n        \
         self.rect = pygame.Rect(0, -100, 9, 9)\n        self.speed = random.randint(SPEED_MIN, SPEED_MAX)\n    \
         def update(self):\n        self.rect.y += self.speed\n        if self.rect.y > 600: self.drop()\n",
        8,
    );
}

#[test]
fn a_fault_is_found_behind_more_drawing_than_can_be_run() {
    let text = "import pygame\nx = 0\nclock = pygame.time.Clock()\ndef draw_walls():\n    for ray in range(900):\n        \
                for far in range(900): shade = ray * far\nwhile True:\n    dt = clock.tick() / 1000\n    \
                x += 2 FACTOR\n    draw_walls()\n";
    assert_depends(&text.replace("FACTOR", ""), 9);
    assert_eq!(check(&text.replace("FACTOR", "* dt")).verdict, "unknown");
}

#[test]
fn a_class_has_the_methods_of_its_prototype_and_of_a_base_in_a_namespace() {
    assert_both(
        "class Owl { constructor() { this.y = 0; } }\nOwl.prototype.hoot = function () {};\n\
         Owl.prototype.update = function (dt) { this.y += 2 FACTOR; };",
        "dt",
    );
    assert_both(
        "var Zoo = {};\nZoo.Beast = class { constructor() { this.y = 0; } rise(dt) { this.y += 2 FACTOR; } };\n\
         Zoo.Owl = class extends Zoo.Beast { update(dt) { this.rise(dt); } };",
        "dt",
    );
}

#[test]
fn a_loop_that_only_asks_for_itself_is_started() {
    assert_depends(
        "class Lift { constructor() { this.y = 0; }\nrise(car) { this.y += 2;\n\
         requestAnimationFrame(() => this.rise(car)); } }",
        2,
    );
}

#[test]
fn opposite_moves_are_not_made_at_once() {
    assert_both(
        "class Cart { constructor() { this.x = 0; }\nmoveLeft(dt) { this.x -= 2 FACTOR; }\n\
         moveRight(dt) { this.x += 2 FACTOR; } }",
        "dt",
    );
}

#[test]
fn the_nodes_that_a_script_begins_with_are_followed() {
    assert_both(
        "extends Node2D\nvar birds = []\nfunc _ready():\n\tfor i in 3:\n\t\tvar bird = Sprite2D.new()\n\
         \t\tbird.position.x = i\n\t\tbirds.append(bird)\nfunc _process(delta):\n\tfor bird in birds:\n\
         \t\tbird.position.x += 2 FACTOR\n",
        "delta",
    );
}

#[test]
fn a_lasting_touch_comes_in_every_step() {
    let report = check(&unity(
        "void OnTriggerStay(Collider other) { if (other.CompareTag(\"Crate\")) other.transform.Translate(0.1f, 0, 0); }",
    ));
    assert_eq!(report.verdict, "same");
    assert!(
        report.played.starts_with("OnTriggerStay is called once in every fixed step."),
        "{}",
        report.played
    );
    // A press lasts for a frame, which may have several steps or none.
    assert_depends(
        &unity("int coins; void OnTriggerStay(Collider other) { if (Input.GetKeyDown(KeyCode.E)) coins++; }"),
        2,
    );
}

#[test]
fn easing_toward_the_mouse_is_a_share_per_frame() {
    let text = "let x = mouseX;\nfunction draw() { x += (mouseX - x) * SHARE;\ncircle(x, 9, 9); }";
    assert_depends(&text.replace("SHARE", "0.1"), 2);
    assert_sound(&text.replace("SHARE", "(1 - exp(-deltaTime / 150))"));
}

#[test]
fn keys_that_another_file_reads_are_held_one_at_a_time() {
    assert_both(
        "class Crab { constructor() { this.x = 0; this.keys = { left: false }; }\n\
         update(dt) { if (this.keys.left) this.x -= 2 FACTOR; } }",
        "dt",
    );
    assert_both(
        "let x = 0;\nfunction update(dt) { for (const key of held) { if (key === 1) x += 2 FACTOR;\n\
         if (key === 2) x = 0;\nif (key === 3) x = 0; } }\nengine.begin(update);",
        "dt",
    );
}

#[test]
fn a_step_is_known_by_a_word_in_its_name() {
    for method in ["applyGravity()", "handleMovement(mouse)", "aplicaGravidade()", "move(by = 2)"] {
        assert_depends(
            &format!("class Seed {{ constructor() {{ this.y = 0; }}\n{method} {{ this.y += 2; }} }}"),
            2,
        );
    }
}

#[test]
fn the_keys_of_an_array_are_its_indices() {
    let report =
        check("const steps = [...Array(4).keys()];\nlet x = 0;\nfunction update(dt) { x += steps[2] * dt; }");
    assert!((report.quantities[0].at.usual - 2.0 * 2.5).abs() < 1e-6);
}
