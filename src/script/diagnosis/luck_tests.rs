//! Sound scripts whose runs differ by the luck of a frame's timing, each beside a fault that looks like it.

use super::tests::{assert_depends, assert_sound, check, unity};

#[test]
fn a_shot_waits_for_the_next_step_and_only_a_delta_in_its_force_is_a_fault() {
    let gun = |launch: &str| {
        unity(&format!(
            "public GameObject shot;\nvoid Update() {{ if (Input.GetMouseButtonDown(0)) \
             Instantiate(shot).GetComponent<Rigidbody>().{launch}; }}"
        ))
    };
    assert_sound(&gun("AddForce(Vector3.up * 300)"));
    assert_sound(&gun("velocity = Vector3.up * 9"));
    assert_depends(&gun("AddForce(Vector3.up * 300 * Time.deltaTime)"), 3);
}

#[test]
fn a_stand_in_has_one_place_whether_a_step_or_a_frame_asks_first() {
    assert_sound(&unity(
        "public Transform kite; GameObject lamp; void Update() { lamp = GameObject.Find(\"Lamp\"); }\n\
         void FixedUpdate() { transform.position = Vector3.MoveTowards(transform.position, kite.position, 0.02f); }",
    ));
    assert_sound(
        "extends Node2D\nvar seen\nfunc _process(delta):\n\tseen = $Lamp.position\n\
         func _physics_process(delta):\n\tposition = position.move_toward($Kite.position, 1)\n",
    );
}

#[test]
fn a_sound_that_waits_for_its_own_end_is_played_once() {
    let engine = |test: &str| {
        unity(&format!(
            "public AudioSource hum; public AudioClip clip;\nvoid Update() {{ if ({test}) hum.PlayOneShot(clip); }}"
        ))
    };
    assert_sound(&engine("Input.GetKey(KeyCode.W) && !hum.isPlaying"));
    assert_depends(&engine("Input.GetKey(KeyCode.W)"), 3);
}

#[test]
fn a_trigger_that_is_set_in_nearly_every_frame_is_a_state() {
    assert_sound(&unity(
        "public Animator legs; void Update() { transform.Translate(Time.deltaTime, 0, 0); \
         if (Time.frameCount % 9 != 0) legs.SetTrigger(\"Run\"); }",
    ));
}

#[test]
fn a_speed_that_the_ground_resets_and_a_frames_own_move_are_scratch() {
    assert_sound(&unity(
        "public CharacterController body; Vector3 fall; void Update() { if (body.isGrounded && fall.y < 0) fall.y = -2; \
         body.Move(Vector3.zero); if (Input.GetButtonDown(\"Jump\")) fall.y = 5; fall.y -= 9.8f * Time.deltaTime; \
         body.Move(fall * Time.deltaTime); }",
    ));
    assert_sound(&unity(
        "public CharacterController body; Vector3 move; float fall; void Update() { \
         move = new Vector3(Input.GetAxis(\"Horizontal\"), 0, 0); move *= 4 * Time.deltaTime; \
         fall -= 20 * Time.deltaTime; move.y = fall * Time.deltaTime; body.Move(move); }",
    ));
    assert_depends(
        "import pygame\ndef main():\n    wait = 0\n    while True:\n        pygame.event.get()\n        wait += 1\n        \
         if wait > 900:\n            return\nmain()\n",
        6,
    );
}

#[test]
fn a_wall_that_is_applied_before_the_move_leaves_one_frames_worth() {
    let ship = |test: &str| {
        unity(&format!(
            "void Update() {{ transform.Rotate(0, Time.deltaTime, 0); if (transform.position.y > 0 && Input.GetKey(\"w\")) \
             transform.position = Vector3.zero;\nif (Input.{test}) transform.Translate(0, 6 * Time.deltaTime, 0); }}"
        ))
    };
    assert_sound(&ship("GetKey(\"w\")"));
    assert_depends(&ship("GetKeyDown(\"e\")"), 3);
}

#[test]
fn a_second_hop_that_just_fits_into_a_tap_is_luck() {
    assert_sound(&unity(
        "bool isUp; void Update() { if (Input.GetKey(KeyCode.W) && !isUp) StartCoroutine(Hop()); }\n\
         IEnumerator Hop() { isUp = true; for (float t = 0; t < 0.45f; t += Time.deltaTime) { \
         transform.position = Vector3.up * Mathf.Sin(t / 0.45f * Mathf.PI); yield return null; } \
         transform.position = Vector3.zero; isUp = false; }",
    ));
}

#[test]
fn a_short_burst_is_a_shift_in_timing_and_a_long_one_is_a_fault() {
    let spray = |count: u32| {
        unity(&format!(
            "public GameObject drop; void Update() {{ if (Input.GetKeyDown(KeyCode.F)) StartCoroutine(Spray()); }}\n\
             IEnumerator Spray() {{ for (int i = 0; i < {count}; i++) {{ Instantiate(drop); yield return null; }} }}"
        ))
    };
    assert_sound(&spray(5));
    assert_depends(&spray(50), 3);
}

#[test]
fn an_event_at_the_very_end_of_a_play_is_no_fault() {
    assert_sound(
        "extends Node\nvar cat = preload(\"res://cat.tscn\")\nvar wait = 0\nvar is_gone = false\nfunc _ready():\n\t\
         cat.instantiate()\nfunc _on_cat_left():\n\tis_gone = true\nfunc _process(delta):\n\tif is_gone:\n\t\t\
         wait += delta\n\t\tif wait >= 2:\n\t\t\tis_gone = false\n\t\t\tcat.instantiate()\n",
    );
}

#[test]
fn a_count_that_our_own_call_stops_a_turn_sooner_is_luck() {
    assert_sound(&unity(
        "public Text label; int laps; bool isBusy, isOn = true; public void Halt() { isOn = false; }\n\
         void Update() { if (isOn && !isBusy) StartCoroutine(Lap()); }\n\
         IEnumerator Lap() { isBusy = true; label.text = \"\" + ++laps; yield return new WaitForSeconds(0.45f); isBusy = false; }",
    ));
}

#[test]
fn a_sound_timer_gives_no_comfort_about_a_motion_that_rests_on_a_guess() {
    let text = unity(
        "float wait; void Update() { wait += Time.deltaTime; if (Pit.Opens()) transform.position += Vector3.down * 30; }",
    );
    assert_eq!(check(&text).verdict, "unknown");
}

#[test]
fn a_press_is_not_blamed_where_none_was_played() {
    let report = check(&unity(
        "public Rigidbody2D rb; float across; void Update() { across = Input.GetAxisRaw(\"Horizontal\");\n\
         if (Input.GetButtonDown(\"Fire1\")) rb.velocity = Vector2.up; }\n\
         void FixedUpdate() { across *= 5; rb.velocity = new Vector2(across, rb.velocity.y); }",
    ));
    assert_eq!(report.verdict, "depends");
    assert!(report.causes.iter().all(|cause| !cause.kind.starts_with("press")), "{}", report.sentence);
}

#[test]
fn to_top_up_an_assumed_number_of_things_is_no_spawn_in_every_frame() {
    let pond = |test: &str| {
        unity(&format!(
            "public GameObject fish;\nvoid Update() {{ if ({test}) Instantiate(fish, transform); }}"
        ))
    };
    assert_eq!(check(&pond("transform.childCount < 5")).verdict, "unknown");
    assert_depends(&pond("Time.time < 5"), 3);
    let reef = "extends Node\nvar fish = preload(\"res://fish.tscn\")\nfunc _process(delta):\n\t\
                if get_child_count() < 6:\n\t\tadd_child(fish.instantiate())\n";
    assert_eq!(check(reef).verdict, "unknown");
}

#[test]
fn neither_an_unfilled_buffer_nor_a_result_on_show_is_a_fault() {
    assert_sound(&unity(
        "Rigidbody2D rb; public Collider2D toe; float way = 1; void Start() { rb = GetComponent<Rigidbody2D>(); }
        void Update() { rb.velocity = new Vector2(way * 3, 0); transform.Rotate(0, 0, Time.deltaTime);
        var found = new Collider2D[4]; toe.GetContacts(found); if (found[0] == null) way *= -1; }",
    ));
    assert_sound(&unity(
        "Rigidbody rb; public Vector3 push; void Start() { rb = GetComponent<Rigidbody>(); }
        void Update() { push = Vector3.right * Input.GetAxis(\"Horizontal\"); push.y = rb.velocity.y; }
        void FixedUpdate() { rb.velocity = push; }",
    ));
}

#[test]
fn what_comes_with_a_missing_restart_comes_once() {
    let text = "class Ball { constructor() { this.x = 0; this.goals = 0; }\n\
                update(dt) { this.x += 200 * dt; if (this.x > 90) { this.goals++; match.CALL(); } } }";
    assert_sound(&text.replace("CALL", "restart"));
    assert_depends(&text.replace("CALL", "cheer"), 2);
}

#[test]
fn a_body_of_phaser_2_gets_a_reason_and_no_verdict() {
    let report = check(
        "var play = { update: function () { game.physics.arcade.collide(hero, floor);\n\
         if (hero.body.blocked.down) hero.body.velocity.y -= 300; } };",
    );
    assert_eq!(report.verdict, "unknown");
    assert!(report.assumptions.iter().any(|own| own.message.contains("forceSingleUpdate")));
}

#[test]
fn to_hover_at_a_goal_by_one_sound_step_is_no_fault() {
    assert_sound(
        "class Bat { constructor() { this.y = 100; this.age = 0; }\nupdate(dt) { this.age += dt;\n\
         if (this.y < 101 && Math.random() < 0.5) this.y += 400 * dt;\n\
         else if (this.y > 101 && Math.random() < 0.98) this.y -= 400 * dt; }\n\
         draw(ctx) { ctx.fillRect(0, this.y, 5, 5); } }",
    );
}

#[test]
fn a_spawned_node_is_not_followed_only_where_a_frame_comes_before_the_first_step() {
    assert_sound(
        "extends Node2D\n@export var puff: PackedScene\nfunc _ready():\n\tvar own = puff.instantiate()\n\
         \tcreate_tween().tween_property(own, \"scale\", Vector2(0.5, 0.5), 0.5)\n\
         func _process(delta):\n\tposition.x += 9 * delta\n",
    );
}

#[test]
fn another_files_reading_of_the_mouse_is_no_constant() {
    assert_sound(&unity(
        "Controls input;\nvoid Update() { float share = input.isMouse ? 1f : Time.deltaTime;\n\
         transform.Rotate(0, input.look.x * share, 0);\ntransform.position += Vector3.up * Time.deltaTime; }",
    ));
}

#[test]
fn a_notch_of_the_wheel_times_delta_is_a_fault() {
    let zoom =
        "void Update() {\ntransform.Translate(0, 0, Input.GetAxis(\"Mouse ScrollWheel\") * 50 FACTOR); }";
    assert_depends(&unity(&zoom.replace("FACTOR", "* Time.deltaTime")), 3);
    assert_sound(&unity(&zoom.replace("FACTOR", "")));
}

#[test]
fn a_sprite_that_has_been_killed_does_no_more() {
    assert_sound(
        "import pygame\nclass Dart(pygame.sprite.Sprite):\n    def __init__(self, target):\n        super().__init__()\n        \
         self.x = 0\n        self.target = target\n    def update(self, dt):\n        self.x += 100 * dt\n        \
         if self.x > 100:\n            self.target.health -= 5\n            self.kill()\n",
    );
}

#[test]
fn a_force_in_each_frame_is_sound_where_the_world_steps_by_the_frame() {
    assert_sound(
        "import com.badlogic.gdx.physics.box2d.*;\nclass Disc { Body body;\n\
         Disc(World world) { BodyDef def = new BodyDef(); def.type = BodyDef.BodyType.DynamicBody; body = world.createBody(def); }\n\
         void update(float dt) { body.applyForceToCenter(0.5f, 0, true); } }",
    );
}

#[test]
fn no_fix_takes_the_only_delta_out_of_what_builds_up() {
    let report = check(
        "extends Node2D\nfunc _process(delta):\n\tposition += (Vector2(900, 9) - position) * 100 * delta\n",
    );
    assert_eq!((report.verdict, report.causes[0].fixable), ("depends", false));
    let report = check(
        "extends Node3D\nvar wait = 0.0\nfunc _process(delta):\n\twait -= delta\n\tif wait <= 0:\n\t\twait = 0.07\n\
         \t\tposition.z += 0.05\n\tposition = position.lerp(Vector3.ZERO, delta * 10.0)\n",
    );
    assert!(report.causes.iter().all(|cause| cause.kind != "needless-delta"), "{}", report.sentence);
}

#[test]
fn things_that_are_placed_by_lot_or_by_a_style_sheet_do_not_meet_at_once() {
    assert_depends(
        "import pygame, random\nclock = pygame.time.Clock()\nworm = random.randint(0, 500)\nstone = random.randint(0, 500)\n\
         x = 0\nwhile worm != stone:\n    x += 2\n    pygame.draw.circle(screen, 'red', (x, 9), 9)\n    clock.tick(60)\n",
        7,
    );
    assert_depends(
        "const kite = document.querySelector('.kite'), tree = document.querySelector('.tree'); let y = 0;\n\
         const timer = setInterval(() => {\ny += 2;\nkite.style.bottom = y + 'px';\n\
         const a = kite.getBoundingClientRect(), b = tree.getBoundingClientRect();\n\
         if (a.right > b.left && b.right > a.left) clearInterval(timer); }, 16);",
        3,
    );
}

#[test]
fn a_loop_that_draws_lots_until_missing_code_agrees_ends() {
    assert_depends(
        "import pygame, random\nclock = pygame.time.Clock()\nx = 0\nwhile base.distance_to(x) < 700:\n    \
         x = random.randint(0, 900)\nwhile True:\n    x += 2\n    pygame.draw.circle(screen, 'red', (x, 9), 9)\n    clock.tick(60)\n",
        7,
    );
}

#[test]
fn a_number_that_each_frame_clears_is_not_set_for_one_frame() {
    assert_sound(
        "import com.badlogic.gdx.scenes.scene2d.Actor;\nclass Raft extends Actor { float push, speed, age;\n\
         public void act(float dt) { age += dt; speed += push * dt; moveBy(speed * dt, 0); push = 0; } }",
    );
}

#[test]
fn a_place_that_missing_code_would_change_scores_no_point_in_every_frame() {
    let report = check(
        "class Court { constructor() { this.ball = new Ball(); this.score = 0; }\n\
         update() { if (this.ball.position.x > 42) { this.score++; this.ball.serve(); } } }",
    );
    assert_eq!(report.verdict, "unknown");
}

#[test]
fn a_missing_helper_blends_numbers_as_numbers() {
    assert_sound(
        "import pygame, tools\nclass Map:\n    def __init__(self):\n        self.zoom = 1\n    \
         def update(self, dt):\n        self.zoom = tools.lerp(self.zoom, 2, 3 * dt)\n",
    );
}

#[test]
fn what_missing_code_sets_afresh_builds_nothing_up() {
    for frame in [
        "this.title.centerX(); this.title.x += 20;",
        "const ray = new THREE.Raycaster(); ray.ray.origin.y += 2; pen.fillRect(9, ray.ray.origin.y, 9, 9);",
    ] {
        assert_sound(&format!(
            "class Menu {{ constructor() {{ this.title = new Label(); this.age = 0; }}\nupdate(dt) {{ this.age += dt; {frame} }} }}"
        ));
    }
}

#[test]
fn a_walk_by_lot_is_never_called_the_same() {
    let report = check(
        "import pygame, random\nclass Fly:\n    def __init__(self):\n        self.rect = pygame.Rect(99, 99, 9, 9)\n    \
         def update(self):\n        self.rect.x += random.choice([-6, 6])\n",
    );
    assert!(["depends", "unknown"].contains(&report.verdict), "{}", report.sentence);
}
