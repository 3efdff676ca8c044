//! Phaser 3 and 4: scenes, their plugins, input and timers. All of a game's scenes run side by side.

use super::clock::Task;
use super::events::Key;
use super::functions::chain;
use super::things::new_thing;
use super::vectors::{self, new_vector, turned};
use super::{Browser, Role, known, number, numbers, setting, text};
use crate::script::machine::{Assumed, Machine, are_equal};
use crate::script::syntax::Expression;
use crate::script::value::{Object, Value};
use crate::script::walk::Node;
use crate::script::words::{is_among, last_word};
use crate::text::msg;
use std::cell::{Cell, RefCell};
use std::f64::consts::{PI, TAU};
use std::rc::Rc;

const MOST_SCENES: usize = 8;
const MOST_UPDATED: usize = 200;
const PLUGINS: &str =
    "add make physics input time tweens anims cameras scene load sys game sound scale events registry";
const FACTORIES: &str = "sprite image text bitmapText tileSprite rectangle circle ellipse container graphics staticImage staticSprite zone";

#[derive(Default)]
pub struct Game {
    is_on: Cell<bool>,
    /// The classes and the literals of the scenes that have not begun.
    waiting: RefCell<Vec<Value>>,
    scenes: RefCell<Vec<Value>>,
    /// The objects that the engine updates, each with the method's name.
    updated: RefCell<Vec<(Rc<Object>, &'static str)>>,
    camera: RefCell<Option<Value>>,
    /// Whether the `update` that is running has asked for another scene.
    is_leaving: Cell<bool>,
}

impl Game {
    pub fn is_on(&self) -> bool {
        self.is_on.get()
    }

    pub fn scene(&self) -> Option<Value> {
        self.scenes.borrow().last().cloned()
    }

    pub fn update_each_frame(&self, object: &Rc<Object>, method: &'static str) {
        let mut updated = self.updated.borrow_mut();
        let is_new = !updated.iter().any(|(own, name)| Rc::ptr_eq(own, object) && *name == method);
        if object.class.is_some() && updated.len() < MOST_UPDATED && is_new {
            updated.push((object.clone(), method));
        }
    }
}

/// A scene's `this.add` and its like.
pub fn plugin(name: &str) -> Option<Value> {
    is_among(name, PLUGINS).then(|| Value::Unseen(format!("Phaser.{name}").into()))
}

pub fn key_state(machine: &mut Machine, key: &Object, name: &str) -> Option<Value> {
    let is_down = machine.player.is_held(key.get("$key")?.word()?);
    matches!(name, "isDown" | "isUp").then_some(Value::Bool(is_down == (name == "isDown")))
}

/// Tells why they are left out. Only Phaser 2 has `physics.arcade` in its code, or a class `Phaser.Sprite`.
pub fn note_old_bodies(machine: &mut Machine) {
    let script = machine.script.clone();
    let is_old = machine.mentions("arcade")
        || script.classes.iter().any(|class| class.bases.iter().any(|base| &**base == "Phaser.Sprite"));
    let is_body = |part: &&Expression| part.last_name().is_some_and(|name| &**name == "body");
    if is_old && let Some(body) = script.nodes().filter_map(Node::expression).find(is_body) {
        machine.span = body.span.clone();
        machine.assume("forceSingleUpdate", Assumed::Other(msg!("check-phaser-old-body")));
    }
}

fn new_key(machine: &mut Machine, key: &Value) -> Value {
    let object = Role::Key.make(machine, "");
    object.set("$key", Key::of(key).map_or(key.clone(), |key| Value::Text(key.name)));
    Value::Object(object)
}

fn new_keys(machine: &mut Machine, keys: Vec<(Rc<str>, Value)>) -> Value {
    let all = Role::Literal.make(machine, "");
    for (name, key) in keys.into_iter().take(32) {
        all.set(&name, new_key(machine, &key));
    }
    Value::Object(all)
}

pub fn cursor_keys(machine: &mut Machine) -> Value {
    new_keys(
        machine,
        ["up", "down", "left", "right", "space", "shift"].map(|name| (name.into(), text(name))).into(),
    )
}

impl Browser {
    /// For a game object that is pasted without its scene, which would give it ground to stand on.
    pub(super) fn assume_scene(&self, machine: &mut Machine) -> Value {
        self.game.scene().unwrap_or_else(|| {
            let scene = Value::Object(Role::Scene.make(machine, "scene"));
            self.world.has_ground.set(true);
            self.world.is_assumed.set(true);
            self.start_scene(machine, scene.clone());
            scene
        })
    }

    pub(super) fn new_game(&self, machine: &mut Machine, config: &Value) -> Value {
        let mut read = |path| setting(config, path).map(|value| number(machine, &value));
        if let (Some(width), Some(height)) = (read("width"), read("height")) {
            self.canvas_size.set(Some([width, height]).filter(|_| width + height > 0.0));
        }
        self.world.gravity.set(
            ["physics.arcade.gravity.x", "physics.arcade.gravity.y"].map(|path| read(path).unwrap_or(0.0)),
        );
        let scenes = setting(config, "scene").map(|scenes| machine.items(&scenes).unwrap_or(vec![scenes]));
        self.game.waiting.borrow_mut().extend(scenes.unwrap_or_default());
        Value::Unseen("Phaser.game".into())
    }

    /// Phaser 2's states are run as scenes, but with no bodies: how those are stepped differs between its versions.
    pub(super) fn new_old_game(&self, state: Option<&Value>) -> Value {
        self.game.waiting.borrow_mut().extend(state.cloned());
        Value::Unseen("Phaser.game".into())
    }

    /// `new Phaser.Class({ Extends: Phaser.Scene, … })`. The literal of its methods stands for the class.
    pub(super) fn new_old_class(&self, methods: &Value) -> Value {
        if setting(methods, "Extends").is_some_and(|base| base.word() == Some("Scene")) {
            self.game.waiting.borrow_mut().push(methods.clone());
        }
        methods.clone()
    }

    /// Begins the game's scenes, or with no game each class that is a scene.
    pub(super) fn start_scenes(&self, machine: &mut Machine) {
        let mut scenes = Vec::new();
        let waiting = self.game.waiting.take();
        for (index, scene) in waiting.iter().enumerate().take(MOST_SCENES) {
            if waiting[..index].iter().any(|earlier| are_equal(earlier, scene) == Some(true)) {
                continue;
            }
            scenes.push(match scene {
                Value::Object(literal) if Role::of(literal) == Some(Role::Literal) => {
                    let own = Role::Scene.make(machine, "this");
                    own.fields.replace(literal.fields.borrow().clone());
                    Value::Object(own)
                }
                Value::Object(own) if Role::of(own) == Some(Role::Scene) => scene.clone(),
                Value::Object(_) => self.construct_own(machine, scene, Some(Vec::new())),
                Value::Function(_) => {
                    let made = self.construct_own(machine, scene, Some(Vec::new()));
                    let own = Role::Scene.make(machine, "this");
                    own.fields
                        .replace(made.object().map(|made| made.fields.borrow().clone()).unwrap_or_default());
                    Value::Object(own)
                }
                _ => continue,
            });
        }
        if scenes.is_empty() {
            let script = machine.script.clone();
            let is_scene = |base: &str| {
                let plan = self.plan();
                let is_like_one =
                    base == "Scene" || (base.ends_with("Scene") && plan.used.contains("physics"));
                base == "Phaser.Scene" || (is_like_one && !plan.has_loop)
            };
            for class in script
                .classes
                .iter()
                .filter(|class| class.bases.iter().any(|base| is_scene(base)))
                .take(MOST_SCENES)
            {
                scenes.push(self.construct_class(machine, class));
            }
        }
        for scene in scenes {
            self.start_scene(machine, scene);
        }
    }

    pub(super) fn start_scene(&self, machine: &mut Machine, scene: Value) {
        self.game.is_on.set(true);
        self.game.scenes.borrow_mut().push(scene.clone());
        for name in ["init", "preload", "create"] {
            let Some(Value::Function(method)) = self.method(machine, &scene, name) else { continue };
            // The data that another scene would pass is assumed.
            machine.call_value(&super::functions::bound(&method, &scene), Vec::new());
        }
    }

    /// The function that an object has under this name, if the script gave it one.
    pub(super) fn method(&self, machine: &mut Machine, object: &Value, name: &str) -> Option<Value> {
        let own = chain(object.object()?).find_map(|own| own.get(name));
        let found = own.or_else(|| machine.find_method(object, name).map(|_| machine.get(object, name)))?;
        matches!(found, Value::Function(_)).then_some(found)
    }

    /// Phaser's delta is the mean of the last ten frames, which for even frames is their length.
    pub(super) fn run_game(&self, machine: &mut Machine, length: f64) {
        self.step_world(machine, length);
        let updated = self.game.updated.borrow().clone();
        let objects = updated.into_iter().map(|(object, method)| (Value::Object(object), method));
        let scenes = self.game.scenes.borrow().clone().into_iter().map(|scene| (scene, "update"));
        for (object, name) in objects.chain(scenes) {
            let is_active = !matches!(setting(&object, "active"), Some(Value::Bool(false)));
            if is_active && let Some(method) = self.method(machine, &object, name) {
                machine.watch_closure(&method);
                self.game.is_leaving.set(false);
                machine.apply(
                    &method,
                    Some(&object),
                    vec![known(self.clock.milliseconds()), known(length * 1000.0)],
                );
                if let Some(own) = object.object().filter(|_| self.game.is_leaving.get()) {
                    own.set("active", Value::Bool(false));
                }
            }
        }
    }

    pub(super) fn get_of_phaser(&self, machine: &mut Machine, owner: &str, name: &str) -> Option<Value> {
        Some(match (owner, name) {
            ("time", "now") | ("loop", "now" | "time") => known(self.clock.milliseconds()),
            ("loop", "delta") | ("time", "elapsed" | "elapsedMS") => known(self.clock.delta.get() * 1000.0),
            ("world", "centerX" | "centerY") => {
                known(self.canvas_size()[usize::from(name == "centerY")] / 2.0)
            }
            ("loop", "actualFps") => known(machine.frame_length.recip()),
            ("cameras", "main") => {
                let mut camera = self.game.camera.borrow_mut();
                camera
                    .get_or_insert_with(|| {
                        let camera = new_thing(machine, Role::Sprite, "camera");
                        for (axis, [size, centre]) in
                            [["width", "centerX"], ["height", "centerY"]].into_iter().enumerate()
                        {
                            camera.set(size, known(self.canvas_size()[axis]));
                            camera.set(centre, known(self.canvas_size()[axis] / 2.0));
                        }
                        Value::Object(camera)
                    })
                    .clone()
            }
            ("activePointer" | "mousePointer", "isDown") => Value::Bool(machine.player.is_held("mouse0")),
            ("activePointer" | "mousePointer" | "input", "x" | "y" | "worldX" | "worldY") => {
                self.get_of_sketch(machine, if name.ends_with(['x', 'X']) { "mouseX" } else { "mouseY" })?
            }
            _ => return None,
        })
    }

    pub(super) fn call_phaser(
        &self,
        machine: &mut Machine,
        path: &str,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let owner = last_word(path);
        let has_body = path.ends_with("physics.add");
        Some(match (owner, method, arguments) {
            ("add", "existing", [Value::Object(own), rest @ ..]) => {
                if !has_body {
                    self.game.update_each_frame(own, "preUpdate");
                } else if !matches!(rest, [Value::Bool(true)]) {
                    self.add_body(machine, own);
                }
                arguments[0].clone()
            }
            ("world", "enable" | "enableBody", [Value::Object(own), ..]) => self.add_body(machine, own),
            ("add", "group" | "staticGroup", _) => {
                self.new_group(machine, has_body && method == "group", arguments.first())
            }
            ("add", "collider", _) | ("physics", "collide", _) => {
                self.world.has_ground.set(true);
                Value::Null
            }
            ("add", ..) if is_among(method, FACTORIES) => {
                self.new_sprite(machine, method, arguments, has_body && !method.starts_with("static"))
            }
            ("Actions", "Call" | "IncX" | "IncY", [sprites, argument, rest @ ..]) => {
                for sprite in machine.items(sprites)? {
                    if let Some(axis) = method.strip_prefix("Inc").map(str::to_ascii_lowercase) {
                        let old = machine.get(&sprite, &axis);
                        let new = number(machine, &old) + number(machine, argument);
                        machine.set(&sprite, &axis, known(new));
                    } else {
                        machine.apply(argument, rest.first(), vec![sprite]);
                    }
                }
                sprites.clone()
            }
            ("keyboard", "createCursorKeys", _) => cursor_keys(machine),
            ("events", "on", [event, Value::Function(callback), rest @ ..])
                if event.word().is_some_and(|own| own.eq_ignore_ascii_case("update")) =>
            {
                let owner = rest.first().and_then(Value::object)?;
                if &*callback.function.name == "update" {
                    self.game.update_each_frame(owner, "update");
                }
                Value::Null
            }
            ("keyboard", "addKey", [key, ..]) => new_key(machine, key),
            ("keyboard", "addKeys", [Value::Text(names), ..]) => new_keys(
                machine,
                names.split(',').map(|name| (name.trim().into(), text(name.trim()))).collect(),
            ),
            ("keyboard", "addKeys", [Value::Object(keys), ..]) => {
                new_keys(machine, keys.fields.borrow().to_vec())
            }
            ("Keyboard", "JustDown" | "JustUp", [key]) => {
                let (name, player) = (setting(key, "$key")?, &mut machine.player);
                Value::Bool(if method == "JustDown" {
                    player.was_pressed(name.word()?)
                } else {
                    player.was_released(name.word()?)
                })
            }
            ("keyboard" | "input", "on" | "once", [Value::Text(event), callback, rest @ ..]) => {
                let (event, key) = event
                    .split_once(['-', '_'])
                    .map_or((&**event, None), |(event, key)| (event, Key::named(key)));
                Value::Bool(self.listen(&Value::Null, event, callback, rest.first(), key))
            }
            ("time", "addEvent", [settings]) => {
                let read = |machine: &mut Machine, name| {
                    setting(settings, name).map_or(0.0, |value| number(machine, &value))
                };
                let (delay, repeats) = (read(machine, "delay"), read(machine, "repeat"));
                let runs =
                    if read(machine, "loop") > 0.0 || repeats < 0.0 { f64::INFINITY } else { repeats + 1.0 };
                let task = Task {
                    this: setting(settings, "callbackScope"),
                    ..Task::new(&setting(settings, "callback")?, Vec::new())
                };
                self.clock.set_timer(task, delay, runs);
                Value::Unknown
            }
            ("time", "delayedCall", [delay, callback, rest @ ..]) => {
                let passed = rest.first().and_then(|list| machine.items(list)).unwrap_or_default();
                self.clock.set_timer(
                    Task { this: rest.get(1).cloned(), ..Task::new(callback, passed) },
                    number(machine, delay),
                    1.0,
                );
                Value::Unknown
            }
            ("keyboard", "checkDown", [key, ..]) => {
                let is_pressed = machine.player.was_pressed(setting(key, "$key")?.word()?);
                Value::Bool(is_pressed)
            }
            ("keyboard", "isDown", [key]) => Value::Bool(machine.player.is_held(&Key::of(key)?.name)),
            ("scene" | "state", "start", _) => Value::Bool(self.game.is_leaving.replace(true)),
            ("scene" | "state", "add", [_, scene, ..]) => {
                self.game.waiting.borrow_mut().push(scene.clone());
                Value::Null
            }
            ("physics", "velocityFromRotation" | "velocityFromAngle", [angle, speed, rest @ ..]) => {
                let angle =
                    number(machine, angle) * if method.ends_with("Angle") { 1_f64.to_radians() } else { 1.0 };
                let velocity = turned([number(machine, speed), 0.0, 0.0], 2, angle);
                let target = rest.first().cloned().unwrap_or_else(|| new_vector(machine, [0.0; 3]));
                self.put_vector(machine, &target, [f64::NAN, f64::NAN, 0.0], velocity);
                target
            }
            ("physics", "moveTo" | "moveToObject", [mover, rest @ ..]) => {
                let count = if method == "moveTo" { 2 } else { 1 };
                let [from, to] =
                    [vectors::parts_of(machine, mover), vectors::vector_in(machine, rest.get(..count)?)];
                let speed = rest.get(count).map_or(60.0, |speed| number(machine, speed));
                let [x, y, _] = turned([speed, 0.0, 0.0], 2, libm::atan2(to[1] - from[1], to[0] - from[0]));
                self.call_sprite(machine, mover.object()?, "setVelocity", &[known(x), known(y)])?
            }
            ("Distance" | "Angle", "Between", _) => {
                let [x, y, other_x, other_y] = numbers(machine, arguments);
                known((if owner == "Angle" { libm::atan2 } else { libm::hypot })(other_y - y, other_x - x))
            }
            ("Distance" | "Angle", "BetweenPoints", [from, to]) => {
                let [from, to] = [from, to].map(|point| vectors::parts_of(machine, point));
                self.call_phaser(machine, path, "Between", &[from[0], from[1], to[0], to[1]].map(known))?
            }
            ("Angle", "RotateTo", [_, _, _]) => {
                let [now, goal, most] = numbers(machine, arguments);
                known(now + ((goal - now + PI).rem_euclid(TAU) - PI).max(-most).min(most))
            }
            ("RND" | "rnd", "between" | "integerInRange", _) => {
                vectors::call_maths(machine, "Between", arguments)?
            }
            ("RND" | "rnd", "realInRange", _) => vectors::call_maths(machine, "FloatBetween", arguments)?,
            ("RND" | "rnd", "frac", _) => known(machine.random_share()),
            ("RND" | "rnd" | "Array", "pick" | "GetRandom", [list]) => {
                let items = machine.items(list)?;
                items.get((machine.random_share() * items.len() as f64) as usize)?.clone()
            }
            ("load" | "anims" | "scene" | "sound", ..) if path.starts_with("Phaser") => Value::Null,
            _ => return None,
        })
    }

    /// `key.on("down", …)`
    pub(super) fn call_key(&self, key: &Object, method: &str, arguments: &[Value]) -> Option<Value> {
        let ("on", [Value::Text(edge), callback, rest @ ..]) = (method, arguments) else { return None };
        let key = Key::named(key.get("$key")?.word()?);
        Some(Value::Bool(self.listen(&Value::Null, &format!("key{edge}"), callback, rest.first(), key)))
    }

    pub(super) fn new_sprite(
        &self,
        machine: &mut Machine,
        kind: &str,
        arguments: &[Value],
        has_body: bool,
    ) -> Value {
        let sprite = new_thing(machine, Role::Sprite, kind);
        self.place_sprite(machine, &sprite, arguments);
        self.screen.count(machine, &format!("add.{kind}()"));
        if has_body {
            self.add_body(machine, &sprite);
        }
        Value::Object(sprite)
    }

    /// A class of another file that takes a scene and a place.
    pub(super) fn new_unseen_sprite(
        &self,
        machine: &mut Machine,
        kind: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let [Value::Object(scene), place @ ..] = arguments else { return None };
        if Role::of(scene) != Some(Role::Scene)
            || !matches!(place, [Value::Number(..), Value::Number(..), ..])
        {
            return None;
        }
        machine.call_unseen();
        let sprite = new_thing(machine, Role::Sprite, kind);
        self.place_sprite(machine, &sprite, place);
        self.add_body(machine, &sprite);
        Some(Value::Object(sprite))
    }

    pub(super) fn place_sprite(&self, machine: &mut Machine, sprite: &Rc<Object>, arguments: &[Value]) {
        self.note_thing(machine, sprite);
        for (axis, value) in ["x", "y"].into_iter().zip(arguments) {
            sprite.set(axis, known(number(machine, value)));
        }
    }
}
