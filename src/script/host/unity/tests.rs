//! Scripts run in the host, against measured and worked-out values.

use super::geometry::{Quaternion, Vector3};
use crate::script::host;
use crate::script::machine::{Machine, Reading, Variables};
use crate::script::parse::parse;
use crate::script::report::Engine;
use std::rc::Rc;

struct Played {
    machine: Machine,
    readings: Vec<Reading>,
}

/// The keys go down in the first frame, and stay down. The mouse moves at 100 pixels a second.
fn play(members: &str, fps: f64, frames: u32, keys: &[&str]) -> Played {
    let host = host::new(Engine::Unity);
    let script = parse(&format!("class Test : MonoBehaviour {{\n{members}\n}}"), Default::default());
    assert!(script.unreadable.is_empty());
    let mut machine = Machine::new(Rc::new(script), host.clone());
    machine.player.presses = keys.iter().map(|key| ((*key).into(), 0.0..f64::INFINITY)).collect();
    machine.player.mouse_speed = [100.0, 0.0];
    host.start(&mut machine);
    for frame in 0..frames {
        machine.player.frame = f64::from(frame) / fps..f64::from(frame + 1) / fps;
        host.frame(&mut machine, 1.0 / fps);
    }
    let mut readings = Vec::new();
    host.read(&machine, &mut readings);
    Played { machine, readings }
}

impl Played {
    fn reading(&self, name: &str) -> Option<&Reading> {
        self.readings.iter().find(|reading| *reading.name == *name)
    }

    /// A reading or a variable.
    #[track_caller]
    fn has(&self, name: &str, expected: f64) -> &Self {
        let mut variables = Variables::default();
        self.machine.find_variables(&mut variables);
        let variable =
            variables.found.iter().find(|variable| *variable.name == *name).map(|variable| variable.value);
        let value = self.reading(name).map(|reading| reading.value).or(variable).expect(name);
        assert!(
            (value - expected).abs() <= 2e-5 * expected.abs().max(1.0),
            "{name} is {value}, not {expected}"
        );
        self
    }
}

#[test]
fn a_damped_step_matches_physx_and_box2d() {
    let measured = [
        ("Rigidbody", "useGravity = true", [[9.9, -0.17658], [8.91, -0.335502]]),
        ("Rigidbody2D", "gravityScale = 1", [[10.0, -0.1783636], [9.090909, -0.3405124]]),
    ];
    for (kind, gravity, velocities) in measured {
        let members = format!(
            "public {kind} rb; Vector2 v; void Update() {{ v = rb.velocity; }}
            void Start() {{ transform.position = Vector3.up * 9; rb.{gravity}; rb.mass = 2; rb.drag = 5;
                rb.linearVelocity = Vector2.right * 10; rb.AddForce(Vector2.right * 50); rb.AddForce(Vector2.right * 50); }}"
        );
        for (steps, [x, y]) in (1..).zip(velocities) {
            play(&members, 50.0, steps, &[]).has("v.x", x).has("v.y", y);
        }
    }
}

/// Box2D 2.4.1 gave these positions after 25 steps, with the impulse before the first and the force before each.
#[test]
fn a_2d_body_goes_where_box2d_puts_it() {
    let measured = [
        ([1.0, 0.0, 0.0, 8.0, 3.0, 0.0, 0.0], [1.04, 0.39]),
        ([2.0, 1.5, 0.0, 0.0, 0.0, 6.0, 4.0], [1.044790, 0.696526]),
        ([0.5, 0.7, 2.5, 3.0, 20.0, -1.0, 5.0], [-0.148234, 5.975496]),
        ([3.0, 60.0, -1.0, 40.0, 0.0, 9.0, 0.0], [0.157407, 0.079025]),
        ([1.0, 0.0, 0.0, 0.0, 0.0, 500.0, 0.0], [50.0, 0.0]),
    ];
    for ([mass, damping, gravity, force_x, force_y, kick_x, kick_y], [x, y]) in measured {
        let members = format!(
            "public Rigidbody2D rb; void FixedUpdate() {{ rb.AddForce(new Vector2({force_x}f, {force_y}f)); }}
            void Start() {{ rb.mass = {mass}f; rb.linearDamping = {damping}f; rb.gravityScale = {gravity}f;
                rb.AddForce(new Vector2({kick_x}f, {kick_y}f), ForceMode2D.Impulse); }}"
        );
        play(&members, 30.0, 15, &[]).has("position.x", x).has("position.y", y);
    }
}

#[test]
fn a_3d_impulse_waits_for_the_step_and_survives_an_assignment() {
    let members = "public Rigidbody rb; float before, after; void Update() { after = rb.velocity.x; }
        void Start() { rb.AddForce(5, 0, 0, ForceMode.Impulse); before = rb.velocity.x; rb.velocity = Vector3.right; }";
    play(members, 50.0, 1, &[]).has("before", 0.0).has("after", 6.0);
}

#[test]
fn a_controller_drops_short_moves_as_physx_does() {
    let measured = [
        (0.0008, 0.0, false, false),
        (0.02, 0.0, true, false),
        (0.0, -0.0005, false, false),
        (0.0, -0.0027, false, true),
        (0.0008, -0.01, false, true),
        (0.02, -0.0005, true, true),
    ];
    for (x, y, moves, is_grounded) in measured {
        let members = format!(
            "public CharacterController cc; int grounded;
            void Update() {{ cc.Move(new Vector3({x}f, {y}f, 0)); grounded = cc.isGrounded ? 1 : 0; }}"
        );
        let gone = if moves { 2.0 * x } else { 0.0 };
        play(&members, 60.0, 2, &[]).has("position.x", gone).has("grounded", is_grounded.into());
    }
}

#[test]
fn callbacks_come_in_order_with_their_own_delta() {
    let members = "int order; float step, frame; void Note(int digit) { order = order * 10 + digit; }
        void LateUpdate() { Note(6); } void Update() { Note(5); frame = Time.deltaTime; }
        void FixedUpdate() { Note(4); step = Time.deltaTime; } void OnEnable() { Note(2); } void Awake() { Note(1); }
        IEnumerator Start() { Note(3); yield return new WaitForEndOfFrame(); order -= 123456; }";
    play(members, 40.0, 1, &[]).has("order", 0.0).has("step", 0.02).has("frame", 0.025);
}

#[test]
fn the_time_scale_slows_steps_but_not_unscaled_time() {
    let members =
        "int steps; float game, real; void Start() { Time.timeScale = 0.5f; } void FixedUpdate() { steps++; }
        void Update() { game = Time.time; real += Time.unscaledDeltaTime; }";
    play(members, 60.0, 60, &[]).has("steps", 25.0).has("game", 0.5).has("real", 1.0);
}

#[test]
fn waits_drop_their_overshoot_and_repeating_calls_do_not() {
    let members = r#"int waits, calls; void Tick() { calls++; }
        IEnumerator Start() { InvokeRepeating("Tick", 0.05f, 0.05f); while (true) { yield return new WaitForSeconds(0.05f); waits++; } }"#;
    play(members, 30.0, 30, &[]).has("waits", 15.0).has("calls", 20.0);
}

#[test]
fn both_input_systems_read_the_player() {
    let members = r#"public InputAction move; float ramp, mouse, message, action; int presses;
        void OnMove(InputValue value) { message = value.Get<Vector2>().x; }
        void Update() { ramp = Input.GetAxis("Horizontal"); mouse += Input.GetAxis("Mouse X"); action = move.ReadValue<Vector2>().y;
            if (Keyboard.current.spaceKey.wasPressedThisFrame && Input.GetButtonDown("Jump")) presses++; }"#;
    let played = play(members, 60.0, 6, &["right", "up", "space"]);
    let diagonal = 0.5_f64.sqrt();
    played
        .has("ramp", 0.3)
        .has("mouse", 1.0)
        .has("message", diagonal)
        .has("action", diagonal)
        .has("presses", 1.0);
}

#[test]
fn a_body_rests_on_the_ground_and_lands_again() {
    let members = r#"public Rigidbody rb; int landings;
        void OnCollisionEnter(Collision other) { if (other.gameObject.CompareTag("Ground")) landings++; }
        void Update() { if (Input.GetKeyDown(KeyCode.Space) && Physics.Raycast(transform.position, Vector3.down, 0.6f)) rb.velocity = Vector3.up * 3; }"#;
    let resting = play(members, 30.0, 30, &[]);
    assert!(resting.has("landings", 1.0).reading("position.y").unwrap().changed_at.is_none());
    play(members, 30.0, 30, &["space"]).has("landings", 2.0).has("position.y", 0.0);
}

#[test]
fn a_turn_goes_on_past_a_full_circle() {
    for turn in ["Rotate(25, 0, 0)", "Rotate(Vector3.right, 25)", "rotation *= Quaternion.Euler(25, 0, 0)"] {
        let members = format!("void Update() {{ transform.{turn}; }}");
        play(&members, 60.0, 40, &[]).has("rotation.x", 1000.0).has("rotation.y", 0.0);
    }
}

#[test]
fn euler_angles_and_looking_undo_each_other() {
    for angles in [[10.0, 20.0, 30.0], [300.0, 170.0, 5.0], [80.0, 350.0, 200.0]] {
        let rotation = Quaternion::from_euler(Vector3(angles));
        let looking = Quaternion::looking(rotation.turn(Vector3::FORWARD), rotation.turn(Vector3::UP));
        assert!((looking.euler_angles() - Vector3(angles)).length() < 1e-2);
    }
    let right = Quaternion::from_euler(Vector3::UP * 90.0).turn(Vector3::FORWARD);
    assert!((right - Vector3::RIGHT).length() < 1e-6);
}

/// From rest, a critically damped spring has 1 − 3/e² of its way behind it after the smoothing time.
#[test]
fn smooth_damp_follows_a_critically_damped_spring() {
    let members = "float x, v; int near; void Update() { x = Mathf.SmoothDamp(x, 1, ref v, 0.5f); near = Mathf.RoundToInt(x * 100); }";
    play(members, 144.0, 72, &[]).has("near", (100.0 - 300.0 * (-2.0_f64).exp()).round());
}

#[test]
fn events_are_counted_and_damage_adds_up() {
    let members = r#"public GameObject shot; public Health foe; public AudioSource hum; public Text label;
        void Update() { Instantiate(shot); hum.Play(); foe.TakeDamage(6 * Time.deltaTime); label.text = "Left 1:05"; }"#;
    let played = play(members, 60.0, 30, &[]);
    played
        .has("Instantiate(shot)", 30.0)
        .has("Play(hum)", 1.0)
        .has("TakeDamage()", 3.0)
        .has("label.text", 65.0);
}

#[test]
fn what_the_unseen_has_moved_stays_unknown() {
    let members = "void Update() { transform.Translate(Other.Push()); transform.position = Vector3.one; }";
    assert!(play(members, 60.0, 2, &[]).reading("position.x").unwrap().value.is_nan());
}

#[test]
fn a_trigger_comes_only_when_it_is_played() {
    let members = "bool isOpen; void OnTriggerEnter(Collider other) { isOpen = true; }
        void Update() { if (isOpen) transform.Translate(1, 0, 0); }";
    play(members, 60.0, 3, &[]).has("position.x", 0.0);
    play(members, 60.0, 3, &["ontriggerenter()"]).has("position.x", 3.0);
}
