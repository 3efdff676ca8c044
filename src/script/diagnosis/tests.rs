use super::*;

pub fn check(text: &str) -> Report {
    diagnose(text, &Options::default(), &Texts::english())
}

/// The members begin on line 2.
pub fn unity(members: &str) -> String {
    format!("public class Thing : MonoBehaviour {{\n{members}\n}}")
}

#[track_caller]
fn assert_verdict(members: &str, expected: &[&str]) {
    let report = check(&unity(members));
    assert!(expected.contains(&report.verdict), "{}: {}\n{members}", report.verdict, report.sentence);
}

/// Checks the first cause, and that the mended script has this code and no longer depends on the frame rate.
#[track_caller]
fn assert_fix(text: &str, line: usize, kind: &str, code: &str) {
    let report = check(text);
    assert_eq!(report.verdict, "depends", "{text}");
    assert_eq!(report.causes.first().map(|cause| (cause.line, cause.kind)), Some((line, kind)), "{text}");
    let mended = mend(text, &Options::default(), &Texts::english());
    assert!(mended.contains(code), "{mended}");
    assert!(["same", "slightly"].contains(&check(&mended).verdict), "{mended}");
}

#[track_caller]
pub fn assert_depends(text: &str, line: usize) {
    let report = check(text);
    assert_eq!(report.verdict, "depends", "{}\n{text}", report.sentence);
    assert_eq!(report.causes[0].line, line, "{text}");
}

#[track_caller]
pub fn assert_sound(text: &str) {
    let report = check(text);
    assert!(["same", "slightly"].contains(&report.verdict), "{}\n{text}", report.sentence);
}

/// `FACTOR` stands for nothing in the faulty script, where its line is to blame, and for `delta` in the sound one.
#[track_caller]
pub fn assert_both(template: &str, delta: &str) {
    let line = template.lines().position(|line| line.contains("FACTOR")).unwrap() + 1;
    assert_depends(&template.replace("FACTOR", ""), line);
    assert_sound(&template.replace("FACTOR", &format!(" * {delta}")));
}

#[test]
fn a_move_per_frame_goes_as_far_as_there_are_frames() {
    let report = check(&unity("void Update() {\ntransform.Translate(0.25f, 0, 0);\n}"));
    assert_eq!(report.sentence, "At 144 FPS it moves 4.8 times as far as at 30 FPS. Line 3 is the cause.");
    let (at, motion) = (&report.quantities[0].at, report.motion.unwrap());
    assert_eq!([at.slow, at.usual, at.fast], [30.0, 60.0, 144.0].map(|fps| 0.25 * fps * motion.duration));
    assert_eq!(motion.frames.usual.len(), (60.0 * motion.duration) as usize + 1);
    // The fix gives every machine what 60 FPS had.
    let after = check(&report.causes[0].fix.as_ref().unwrap().script);
    assert!((after.quantities[0].at.fast - at.usual).abs() < 0.01);
}

#[test]
fn each_kind_of_fault_gets_its_own_edit() {
    let cases = [
        (
            "transform.position += Vector3.up * 0.2f + Vector3.left;",
            "per-frame-move",
            "(Vector3.up * 0.2f + Vector3.left) * 60f",
        ),
        (
            "transform.Rotate(Vector3.up, 2, Space.World);",
            "per-frame-move",
            "Vector3.up, 2 * 60f * Time.deltaTime, Space",
        ),
        (
            "transform.position = new Vector3(transform.position.x - 0.1f, 1, 0);",
            "per-frame-move",
            "x - 0.1f * 60f",
        ),
        (
            "transform.position = Vector3.MoveTowards(transform.position, far, 0.1f);",
            "per-frame-move",
            "far, 0.1f * 60f",
        ),
        (
            "transform.position = Vector3.Lerp(transform.position, far, 0.2f);",
            "lerp-share",
            "1f - Mathf.Pow(1f - 0.2f, 60f",
        ),
        (
            "v *= 0.95f; transform.Translate(v * Time.deltaTime, 0, 0);",
            "per-frame-damping",
            "v *= Mathf.Pow(0.95f, 60f",
        ),
        ("v -= 0.3f; transform.Translate(0, v * Time.deltaTime, 0);", "per-frame-move", "v -= 0.3f * 60f"),
        (
            "transform.Translate(v * Time.fixedDeltaTime, 0, 0);",
            "fixed-delta-in-update",
            "v * Time.deltaTime",
        ),
        (
            "var d = v * Time.deltaTime; transform.Translate(d * Time.deltaTime, 0, 0);",
            "delta-twice",
            " / 60f",
        ),
        (
            "transform.Rotate(0, Input.GetAxis(\"Mouse X\") * 90 * Time.deltaTime, 0);",
            "mouse-delta",
            "90 / 60f",
        ),
        ("rb.velocity = Vector3.right * 200 * Time.deltaTime;", "velocity-delta", "200 / 60f"),
        ("rb.AddForce(3, 0, 0);", "force-in-update", "(3 * 60f * Time.deltaTime, 0, 0)"),
        (
            "if (Input.GetKeyDown(\"j\")) rb.AddForce(far * Time.deltaTime, ForceMode.Impulse);",
            "impulse-delta",
            "far / 60f",
        ),
        ("fuel -= 0.05f;", "per-frame-change", "fuel -= 0.05f * 60f"),
    ];
    for (body, kind, code) in cases {
        let fields = "float v = 8, fuel = 100; Vector3 far = new Vector3(90, 0, 0); public Rigidbody rb;";
        assert_fix(&unity(&format!("{fields}\nvoid Update() {{ {body} }}")), 3, kind, code);
    }
}

#[test]
fn a_press_read_in_a_fixed_step_is_latched() {
    let members = "public Rigidbody2D rb;\nvoid FixedUpdate() {\n  if (Input.GetButtonDown(\"Jump\"))\n    \
        rb.AddForce(Vector2.up * 4, ForceMode2D.Impulse);\n}";
    assert_fix(&unity(members), 4, "press-in-fixed-step", "if (jumpPressed)");
}

#[test]
fn java_is_mended_with_its_own_delta() {
    let ship = "public class Ship {\nVector2 position = new Vector2(), velocity = new Vector2(2, 0);\n\
        public void update(float dt) { position.add(velocity); }\n}";
    assert_fix(ship, 3, "per-frame-move", "position.mulAdd(velocity, 60f * dt)");
}

#[test]
fn independent_causes_are_all_reported() {
    let text =
        unity("void Update() {\ntransform.Rotate(0, 0, 1);\ntransform.localScale += Vector3.one * 0.01f;\n}");
    let mut lines: Vec<_> = check(&text).causes.iter().map(|cause| cause.line).collect();
    lines.sort_unstable();
    assert_eq!(lines, [3, 4]);
    assert_eq!(check(&mend(&text, &Options::default(), &Texts::english())).verdict, "same");
}

#[test]
fn a_count_of_frames_is_blamed_in_words() {
    let report = check(&unity(
        "int wait; public GameObject foe;\nvoid Update() {\nwait++;\nif (wait > 40) { wait = 0; Instantiate(foe); }\n}",
    ));
    assert_eq!(
        (report.causes[0].line, report.causes[0].kind, report.causes[0].fixable),
        (4, "frame-count", false)
    );
}

#[test]
fn right_scripts_are_the_same() {
    for members in [
        "int frames; float last; void Update() { frames++; last = Time.deltaTime; transform.Rotate(0, 9 * last, 0); }",
        "void Update() { transform.Translate(Input.GetAxis(\"Vertical\") * 6 * Time.deltaTime, 0, 0); }",
        "public Rigidbody rb; float push; void Update() { push = Input.GetAxis(\"Horizontal\"); }
         void FixedUpdate() { rb.AddForce(push * 9, 0, 0); }",
        "float health = 50; void Update() { health += 2 * Time.deltaTime; }",
        "public GameObject foe; void Start() { InvokeRepeating(\"Spawn\", 20, 20); } void Spawn() { Instantiate(foe); }",
        "void Update() { transform.position = Random.insideUnitSphere * 0.2f; }",
    ] {
        assert_verdict(members, &["same"]);
    }
}

#[test]
fn wraps_bounces_and_quick_blends_are_no_alarm() {
    for body in [
        "x += 7 * Time.deltaTime; if (x > 2) x = -2;",
        "x += way * 6 * Time.deltaTime; if (x > 1) way = -1; if (x < -1) way = 1;",
        "x = Mathf.Clamp(x + 7 * Time.deltaTime, 0, 3);",
        "x = Mathf.Lerp(x, 5, 3 * Time.deltaTime);",
        "x = Mathf.Lerp(x, 5, 25 * Time.deltaTime);",
    ] {
        let members = format!(
            "float x, way = 1; void Update() {{ {body} transform.position = new Vector3(x, 0, 0); }}"
        );
        assert_verdict(&members, &["same", "slightly"]);
        assert_verdict(&members.replace("Time.deltaTime", "0.01f"), &["depends"]);
    }
}

#[test]
fn a_chance_per_frame_shows_in_the_means() {
    let spawner = "public GameObject foe; void Update() { if (Random.value < CHANCE) Instantiate(foe); }";
    assert_verdict(&spawner.replace("CHANCE", "0.02f"), &["depends"]);
    assert_verdict(&spawner.replace("CHANCE", "1.2f * Time.deltaTime"), &["same"]);
}

#[test]
fn a_guess_is_evidence_only_for_plain_motion() {
    assert_verdict(
        "void Update() { if (Game.IsOver()) return; transform.Translate(0.1f, 0, 0); }",
        &["depends"],
    );
    assert_verdict(
        "public GameObject shot; void Update() { if (Pad.Fired()) Instantiate(shot); }",
        &["unknown"],
    );
}

#[test]
fn what_a_guess_cuts_short_or_keeps_waiting_is_no_fault() {
    for members in [
        "void Update() { transform.Translate(0, 0, 9 * Time.deltaTime); if (Wall.IsAhead()) Destroy(gameObject); }",
        "public GameObject foe; float wait; void Update() { wait += Time.deltaTime; if (wait > 1) { wait -= 1; Spawn(); } }
         void Spawn() { while (true) { if (Map.IsFree()) { Instantiate(foe); return; } } }",
    ] {
        assert_verdict(members, &["same", "slightly"]);
    }
}

#[test]
fn a_body_that_is_only_put_in_its_place_is_no_evidence() {
    assert_verdict("void Update() { transform.position = new Vector3(3, 0, 0); }", &["unknown"]);
}

#[test]
fn a_blank_inspector_field_is_filled_in() {
    let drift = "public Vector3 drift = Vector3.zero; void Update() { transform.position += drift; }";
    assert_verdict(drift, &["depends"]);
}

#[test]
fn a_tremor_on_the_ground_is_no_alarm() {
    let ball = "float y, v; void Update() { v -= 5 * Time.deltaTime; y += v * Time.deltaTime;
        if (y < 0) { y *= -0.5f; v *= -0.5f; } transform.position = new Vector3(0, y, 0); }";
    assert_verdict(ball, &["same", "slightly"]);
}

#[test]
fn what_cannot_be_run_is_unknown_with_its_reason() {
    for (text, reason) in [
        (unity("void Update() {\nwhile (true) { }\n}"), "Line 3"),
        (unity("\nvoid Update() { Update(); }"), "line 3"),
        ("function love.update(dt)\n  x = x + 1\nend\n".to_owned(), "Lua"),
        (" ".repeat(LONGEST_SCRIPT_BYTES + 1), "256 KB"),
    ] {
        let report = check(&text);
        assert!(report.verdict == "unknown" && report.sentence.contains(reason), "{}", report.sentence);
    }
}

#[test]
fn an_assumed_number_can_be_changed() {
    let text =
        unity("public float speed;\nvoid Update() { transform.Translate(speed * Time.deltaTime, 0, 0); }");
    let name = check(&text).assumptions.into_iter().find_map(|assumption| assumption.name).unwrap();
    let report =
        diagnose(&text, &Options { values: vec![(name, 12.0)], ..Options::default() }, &Texts::english());
    assert!((report.quantities[0].at.usual - 12.0 * report.motion.unwrap().duration).abs() < 0.01);
}

#[test]
fn what_only_a_call_from_outside_sets_going_is_judged_by_its_frames() {
    let paddle = "import pygame\nclass Paddle:\n    _y = 175\n    _v = 0\n    points = 0\n    def score(self):\n        self.points += 1\n";
    let moves = "    def set_v(self, value):\n        self._v = value\n    def update(self):\n        self._y += self._v\n";
    assert_eq!(check(&format!("{paddle}{moves}")).verdict, "depends");
    assert_eq!(
        check(&format!("{paddle}    def update(self):\n        self.body.step()\n")).verdict,
        "unknown"
    );
    let spinner =
        "import com.badlogic.gdx.Gdx; class Spinner { public int kind = 0; int angle = 0; float age = 0;
        public void Update(float time) { age += time; if (kind == 1) angle += 4; } }";
    assert_eq!(check(spinner).verdict, "depends");
    let spark = "import pygame\nclass Spark:\n    def __init__(self, pos, velocity=[0, 0]):\n        self.pos = list(pos)\n        self.velocity = list(velocity)\n    def update(self):\n        self.pos[0] += self.velocity[0]\n";
    assert_eq!(check(spark).verdict, "depends");
}

/// A tap is not played on every machine where it shows nothing new, so these are the faults that only a tap shows.
#[test]
fn a_fault_at_or_after_a_release_is_found() {
    let walk = "if (Input.GetKey(\"d\")) transform.Translate(3 * Time.deltaTime, 0, 0);";
    for rest in [
        "if (Input.GetKeyUp(\"d\")) transform.Translate(0, 60 * Time.deltaTime, 0);",
        "v = Input.GetKey(\"d\") ? 4 : v * 0.9f; transform.Translate(0, v * Time.deltaTime, 0);",
    ] {
        assert_verdict(&format!("float v; void Update() {{ {walk} {rest} }}"), &["depends"]);
    }
    assert_verdict(&format!("void Update() {{ {walk} }}"), &["same"]);
}

/// A small gap is mostly graded without the fastest machine, which alone shows that this one never fades.
#[test]
fn a_small_fault_in_every_frame_is_not_taken_for_a_step_error() {
    assert_verdict(
        "void Update() { transform.Translate(10 * Time.deltaTime + 0.004f, 0, 0); }",
        &["depends"],
    );
    let falls =
        "float v; void Update() { v += 9 * Time.deltaTime; transform.Translate(0, v * Time.deltaTime, 0); }";
    assert_verdict(falls, &["slightly"]);
}

/// Each edit is played once and asked several things, and must not be taken for another.
#[test]
fn faults_under_different_keys_each_get_their_own_fix() {
    let report = check(&unity(
        "void Update() {\nif (Input.GetKey(\"a\")) transform.Translate(-0.1f, 0, 0);\n\
         if (Input.GetKey(\"d\")) transform.Translate(0.2f, 0, 0);\n\
         if (Input.GetKey(\"w\")) transform.Translate(0, Time.deltaTime, 0);\n}",
    ));
    let causes: Vec<_> = report.causes.iter().map(|cause| (cause.line, cause.fixable)).collect();
    assert_eq!(causes, [(3, true), (4, true)]);
    // For two seconds, at what 60 FPS had.
    let fixed = report.motion.unwrap().fixed.unwrap();
    assert!([fixed.slow, fixed.usual, fixed.fast].iter().all(|end| (end + 0.1 * 60.0 * 2.0).abs() < 0.01));
}

#[test]
fn what_the_checker_itself_brings_about_is_no_false_alarm() {
    // One call of a method that is meant for every step.
    let smooth = "Rigidbody2D rb; Vector2 v, goal; void Start() { rb = GetComponent<Rigidbody2D>(); }
        void FixedUpdate() { Debug.Log(rb.velocity); }
        public void Move(float pace) { rb.velocity = Vector2.SmoothDamp(rb.velocity, Vector2.right * pace, ref v, 0.05f); }";
    assert_verdict(smooth, &["same", "slightly"]);
    // Another period, set just as the timer wraps.
    let drops = "public float period = 0.5f; float wait;
        void Update() { if (period > 0) { wait += Time.deltaTime; while (wait > period) wait -= period; } }";
    assert_verdict(drops, &["same"]);
    // The ground, taken for an enemy to bounce on.
    let hero = "public Rigidbody2D rb; float growth;
        void Update() { if (Input.GetButtonDown(\"Jump\")) Debug.Log(1); transform.localScale += Vector3.one * growth * Time.deltaTime; }
        void OnCollisionEnter2D(Collision2D hit) {
            if (hit.gameObject.TEST) growth = 2; }";
    let grows = |test: &str| {
        let report = check(&unity(&hero.replace("TEST", test)));
        report.quantities.iter().any(|quantity| quantity.name == "scale.x")
            && report.played == "No key is pressed."
    };
    for test in ["layer == LayerMask.NameToLayer(NAME)", "tag == NAME", "CompareTag(NAME)"] {
        assert_eq!(
            ["\"Ground\"", "\"Enemy\""].map(|name| grows(&test.replace("NAME", name))),
            [true, false],
            "{test}"
        );
    }
}

#[test]
fn a_follower_has_something_to_follow() {
    assert_verdict(
        "public Transform target; void Update() { transform.position = target.position; }",
        &["same"],
    );
    let fade = "public float goal, current; void Update() { current = Mathf.MoveTowards(current, goal, Time.deltaTime); }";
    assert_verdict(fade, &["same"]);
}

#[test]
fn a_game_whose_motion_is_in_other_files_is_not_called_the_same() {
    let pygame = "import pygame\nfrom things import *\nsprites = pygame.sprite.Group()\nsprites.add(Hero())\n\
        score = 0\nwhile True:\n    for event in pygame.event.get():\n        if event.type == pygame.KEYDOWN:\n            \
        if event.key == pygame.K_SPACE:\n                score += 1\n    sprites.update()\n    clock.tick(60)\n";
    let report = check(pygame);
    assert_eq!(report.verdict, "unknown");
    assert!(report.sentence.contains("line 11 leaves the frame"), "{}", report.sentence);
    // The counter of a loop is a global here, but no quantity of the game.
    let p5 = "let cars = [];\nfunction setup() { createCanvas(9, 9); cars = [new Car(), new Car()]; }\n\
        function draw() { for (i = 0; i < cars.length; i++) cars[i].show(); }";
    assert_eq!(check(p5).verdict, "unknown");
}

#[test]
fn what_another_file_would_soon_undo_is_no_false_alarm() {
    // It would call this in every frame, and one call moves the body for one frame.
    let walker = "public Rigidbody2D rb; float across; public void OnMove(float amount) { across = amount; }
        void Update() { rb.velocity = new Vector2(across * 5, 0); across = 0; }";
    assert_verdict(walker, &["unknown", "same"]);
    for shot in ["if (gun.canShoot) Instantiate(bullet);", "if (!gun.canShoot) return; Instantiate(bullet);"]
    {
        let shooter = format!("public Gun gun; public GameObject bullet; void Update() {{ {shot} }}");
        assert_verdict(&shooter, &["unknown"]);
        assert_verdict(&shooter.replace("gun.canShoot", "Input.GetKey(\"x\")"), &["depends"]);
    }
}

/// It blends once for each frame that has a step: 30 times a second on the slow machine, and 50 times on the others.
#[test]
fn a_blend_that_steps_take_from_frames_is_slower_below_the_rate_of_the_steps() {
    let follower = "Vector3 next, goal = new Vector3(9, 0, 0);
        void Update() { next = Vector3.Lerp(transform.position, goal, 0.1f); }
        void FixedUpdate() { transform.position = next; }";
    assert_verdict(follower, &["depends"]);
}

#[test]
fn a_speed_that_chance_makes_0_is_drawn_again() {
    for most in 2..8 {
        let spinner = format!("int pace; void Start() {{ pace = Random.Range(-{most}, {most}); }}");
        assert_verdict(&format!("{spinner} void Update() {{ transform.Rotate(0, pace, 0); }}"), &["depends"]);
    }
}

#[test]
fn what_wraps_or_bounces_is_told_by_the_way_that_it_has_gone() {
    for step in ["x = (x + 1) % 50;", "x += way; if (x <= 0 || x >= 50) way = -way;"] {
        let report = check(&format!(
            "let x = 0, way = 1;\nfunction loop() {{ {step}\nctx.fillRect(x, 0, 5, 5); requestAnimationFrame(loop); }}\nloop();"
        ));
        assert!(report.sentence.starts_with("At 144 FPS it moves 4."), "{}", report.sentence);
    }
}

#[test]
fn the_mouse_in_a_fixed_step_is_named_as_the_cause() {
    let report = check(&unity(
        "void FixedUpdate() {\nfloat turn = Input.GetAxis(\"Mouse X\");\ntransform.Rotate(0, turn, 0); }",
    ));
    assert_eq!((report.causes[0].line, report.causes[0].kind), (3, "mouse-in-fixed-step"));
}
