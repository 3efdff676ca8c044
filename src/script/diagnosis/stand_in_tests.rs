//! What stands in for the fields, functions and things of other files.

use super::tests::{assert_both, assert_depends, assert_sound, check, unity};

#[test]
fn what_a_missing_function_gives_at_the_start_is_assumed() {
    let text = "class Moth { constructor() { this.x = pick(5); }\nupdate(dt) { this.x += 2 FACTOR; } }";
    assert_both(text, "dt");
    let names: Vec<_> =
        check(&text.replace("FACTOR", "")).assumptions.into_iter().map(|own| own.name).collect();
    assert_eq!(names, [Some("pick()".to_owned())]);
    // Later it may be another in every frame.
    assert_eq!(
        check("class Moth { constructor() { this.x = 1; }\nupdate(dt) { this.x += pick(dt); } }").verdict,
        "unknown"
    );
}

#[test]
fn a_heading_toward_something_unknown_is_assumed() {
    assert_both(
        "class Bat:\n    def update(self, dt):\n        a = math.atan2(*way(self))\n        \
         self.x += math.cos(a) * 3 FACTOR\n",
        "dt",
    );
}

#[test]
fn a_delta_is_known_by_each_of_its_usual_names() {
    for name in ["delta_seconds", "deltaSecs", "dt_s", "DeltaT", "fDelta", "frame_delta", "time_delta_ms"] {
        for template in [
            "class Ant:\n    def update(self, DELTA):\n        self.x += 3 FACTOR\n",
            "class Ant { constructor() { this.x = 0; }\nupdate(DELTA) { this.x += 3 FACTOR; } }",
            "extends Node2D\nfunc update(DELTA):\n\tposition.x += 3 FACTOR\n",
            "import com.badlogic.gdx.Gdx;\nclass Ant { float x;\nvoid advance(float DELTA) { x += 3 FACTOR; } }",
        ] {
            assert_both(&template.replace("DELTA", name), name);
        }
    }
}

#[test]
fn a_sprite_of_another_file_is_hit_only_until_it_is_killed() {
    assert_both(
        "import pygame\nwalls = pygame.sprite.Group()\nwall = Wall()\nwall.rect = pygame.Rect(0, 0, 900, 900)\n\
         walls.add(wall)\npuck = pygame.sprite.Sprite()\npuck.rect = pygame.Rect(5, 5, 9, 9)\nscore = x = 0\n\
         clock = pygame.time.Clock()\nwhile True:\n    dt = clock.tick() / 1000\n    x += 3 FACTOR\n    \
         for hit in pygame.sprite.spritecollide(puck, walls, False):\n        score += 1\n        hit.kill()\n",
        "dt",
    );
}

#[test]
fn stand_ins_do_not_touch_and_a_missing_wrap_keeps_the_place() {
    assert_both(
        "class Duel:\n    def update(self, dt):\n        self.x += 3 FACTOR\n        \
         if self.red.rect.colliderect(self.blue.rect):\n            self.health -= 1\n",
        "dt",
    );
    assert_both(
        "import pygame\nclass Rock:\n    def __init__(self):\n        self.pos = pygame.Vector2(5, 5)\n    \
         def update(self, dt):\n        self.pos = wrap_around(self.pos + pygame.Vector2(3, 0) FACTOR, SIZE)\n",
        "dt",
    );
}

#[test]
fn a_field_of_another_file_takes_fractions_after_a_whole_number() {
    assert_sound(
        "class Fuse : Trap { void Start() { left = 5; stats.heat = 100; }\n\
         void Update() { left -= Time.deltaTime; stats.heat = stats.heat - 2 * Time.deltaTime; } }",
    );
}

#[test]
fn what_a_missing_function_finds_is_a_stand_in() {
    for body in [
        "foreach (var kite in GameObject.FindGameObjectsWithTag(\"kite\")) kite.transform.Translate(0, 0.1f FACTOR, 0);",
        "var all = FindKites(); for (int i = 0; i < all.Length; i++) all[i].transform.Translate(0, 0.1f FACTOR, 0);",
        "transform.position += Compass.DirectionTo(goal) * 0.1f FACTOR * Vector3.up;",
        "if (Physics.Raycast(ray, out RaycastHit hit)) \
         transform.position = Vector3.MoveTowards(transform.position, hit.point, 0.05f FACTOR);",
    ] {
        assert_both(&unity(&format!("void Update() {{ {body} }}")), "Time.deltaTime");
    }
    assert_both(
        "class Bee:\n    def update(self, dt):\n        self.pos += find_way(self) * self.speed FACTOR\n",
        "dt",
    );
    // It may have a delta of its own.
    assert_eq!(check(&unity("void Update() { transform.position += Motor.Stride(); }")).verdict, "unknown");
}

#[test]
fn what_is_done_to_each_thing_that_was_found_may_be_done_only_once() {
    assert_sound(&unity(
        "int score; void Update() { transform.position += Vector3.up * Time.deltaTime;\n\
         foreach (var near in Physics.OverlapSphere(Vector3.up, 3)) { Destroy(near.gameObject); score++; } }",
    ));
}

#[test]
fn a_vector_behind_a_missing_getter_is_graded() {
    let java = |body: &str| {
        format!(
            "import com.badlogic.gdx.Gdx;\nclass Pilot {{ Ship ship; void update(float dt) {{ {body} }} }}"
        )
    };
    assert_both(&java("Vector2 at = ship.getPosition(); at.x += 2 FACTOR;"), "dt");
    assert_depends(&java("ship.getVelocity().x *= 0.9f;"), 2);
}

#[test]
fn assumed_edges_and_caps_leave_room_to_move() {
    for limit in [
        "if self.y > FLOOR: self.y = FLOOR",
        "self.y = min(self.y, SCREEN_SIZE[1])",
        "self.y = min(self.y, self.map.size.y)",
    ] {
        let class =
            "import pygame\nclass Leaf:\n    def __init__(self): self.y = 50\n    def update(self, dt):\n";
        assert_both(&format!("{class}        self.y += 1 FACTOR\n        {limit}\n"), "dt");
    }
    assert_depends(
        "import pygame\nclock = pygame.time.Clock()\nx = 0\nwhile True:\n    x += 1\n    clock.tick(PACE)\n",
        5,
    );
}

#[test]
fn a_parameter_that_is_used_as_a_delta_is_one() {
    let text = "class Kite { constructor() { this.x = 0; this.speed = 4; }\nupdate(NAME) { this.x += this.speed * NAME; } }";
    assert_sound(&text.replace("NAME", "step"));
    assert_depends(&text.replace("NAME", "dir"), 2);
    assert_sound("import pygame\nclass Oven:\n    def update(self, gone):\n        self.bake_time += gone\n");
    assert_sound("class Oven { constructor() { this.timer = 9; }\nupdate(gone) { this.timer -= gone; } }");
}

#[test]
fn a_guess_behind_a_call_and_a_part_of_a_fresh_object_are_no_evidence() {
    assert_sound(&unity(
        "int lives = 3; bool IsHit() { if (wall.Touches(this)) return true; return false; }\n\
         void Update() { transform.Translate(Time.deltaTime, 0, 0); if (IsHit()) lives--; }",
    ));
    assert_sound(
        "class Eye { constructor() { this.x = 0; }\n\
         update(dt) { this.x += dt; const probe = new Probe(); probe.origin.y += 2; } }",
    );
}

#[test]
fn a_custom_property_of_a_missing_element_is_a_place() {
    assert_both(
        "class Disc { constructor(element) { this.element = element; }\n\
         get x() { return parseFloat(getComputedStyle(this.element).getPropertyValue('--x')); }\n\
         set x(value) { this.element.style.setProperty('--x', value); }\nupdate(delta) { this.x += 2 FACTOR; } }",
        "delta",
    );
}

#[test]
fn a_thousand_points_are_no_sign_of_milliseconds() {
    let text = "class Bug { constructor() { this.x = 0; this.NAME = 1000; }\nupdate(dt) { this.x += dt; } }";
    let end = |name: &str| check(&text.replace("NAME", name)).quantities[0].at.usual;
    assert!((end("bonus") - 2.5).abs() < 1e-6 && (end("interval") - 2500.0).abs() < 1e-3);
}

#[test]
fn a_list_that_another_file_would_fill_is_given_an_item() {
    for template in [
        "class Sea { constructor() { this.boats = new Set(); }\nupdate(dt) { this.boats.forEach((boat) => {\n\
         boat.x += 2 FACTOR;\n}); } }",
        "const boats = [];\nfunction update(dt) { for (let i = 0; i < boats.length; i++) {\nboats[i].x += 2 FACTOR;\n} }",
        "import pygame\nclass Sea:\n    def __init__(self):\n        self.boats = []\n    def update(self, dt):\n        \
         for boat in self.boats:\n            boat.x += 2 FACTOR\n",
    ] {
        assert_both(template, "dt");
        let played = check(&template.replace("FACTOR", "")).played;
        assert!(played.contains("boats is given one item"), "{played}");
    }
}

#[test]
fn the_things_of_a_page_are_assumed_apart() {
    assert_both(
        "let x = 0, last = 0;\nfunction loop(now) { const dt = now - last; last = now;\n\
         if (Math.abs(hero.x - trap.x) < 20) return;\nx += 0.1 FACTOR; ctx.fillRect(x, 0, 5, 5);\n\
         requestAnimationFrame(loop); }\nloop(0);",
        "dt",
    );
}

#[test]
fn a_field_that_is_only_ever_cleared_is_set_by_another_file() {
    assert_both(
        "extends Node2D\nvar prey\nfunc _process(delta):\n\tif prey:\n\t\tposition.x += 2 FACTOR\n\
         \t\tif position.x > 900:\n\t\t\tprey = null\n",
        "delta",
    );
}

#[test]
fn what_fills_up_to_a_limit_is_lowered_once() {
    assert_both(
        &unity(
            "public float health = 100;\nfloat maxHealth = 100;\n\
             void Update() { if (health < maxHealth)\nhealth += 1f FACTOR; }",
        ),
        "Time.deltaTime",
    );
}

#[test]
fn an_animation_of_another_file_has_several_pictures() {
    assert_depends(
        "import pygame\nclass Coin:\n    def __init__(self, frames):\n        self.index = 0\n        \
         self.pictures = [scale(one) for one in frames]\n    def update(self):\n        \
         self.index = (self.index + 1) % len(self.pictures)\n        self.image = self.pictures[self.index]\n",
        7,
    );
}

#[test]
fn a_word_at_the_end_of_another_is_not_taken_for_itself() {
    use crate::script::words::has_word;
    for (name, word) in [("getStickman", "tick"), ("level", "vel"), ("white", "hit"), ("grandTotal", "rand")]
    {
        assert!(!has_word(name, &[word]), "{name}");
    }
    for (name, word) in [("msTick", "tick"), ("angleVel", "vel"), ("isHit", "hit"), ("get_ticks", "tick")] {
        assert!(has_word(name, &[word]), "{name}");
    }
}

#[test]
fn a_limit_that_was_assumed_does_not_destroy_a_thing_at_once() {
    let pipe = |members: &str, test: &str| {
        format!(
            "using UnityEngine;\nclass Pipe : MonoBehaviour {{ {members}\nvoid Update() {{ \
             transform.position += Vector3.left * pace FACTOR;\nif ({test}) Destroy(gameObject); }} }}"
        )
    };
    let handed = "float pace, end; public void Begin(float fast, float far) { pace = fast; end = far; }";
    let set = "float pace = 0.1f; public float deadZone;";
    assert_both(&pipe(handed, "transform.position.x < end"), "Time.deltaTime");
    assert_both(&pipe(set, "transform.position.x < deadZone"), "Time.deltaTime");
    assert_both(&pipe(set, "deadZone > transform.position.x"), "Time.deltaTime");
}

#[test]
fn a_place_from_another_file_may_be_a_pair() {
    assert_both(
        "class Dart { constructor(pos) { this.position = pos; }\nupdate(dt) { this.position[0] += 2 FACTOR; } }",
        "dt",
    );
    assert_both(
        "class Dart:\n    def __init__(self, at):\n        self.at = at\n    def update(self, dt):\n        \
         self.at[1] += 2 FACTOR\n",
        "dt",
    );
}

#[test]
fn the_item_of_a_missing_list_may_be_taken_apart() {
    for each in ["boats.forEach(({ hull }) => { BODY });", "for (const { hull } of boats) { BODY }"] {
        let text = format!(
            "const clock = new THREE.Clock();\nexport function animate() {{ const dt = clock.getDelta();\n{} }}",
            each.replace("BODY", "hull.position.x += 2 FACTOR;")
        );
        assert_both(&text, "dt");
        assert_eq!(check(&text.replace("FACTOR", "")).quantities[0].name, "item.hull.position.x");
    }
}
