//! The objects of Phaser, PixiJS and three.js, which are on show without being drawn by the script.

use super::drawing::{LABEL, RADIANS, SCALE, Z, label_number, shown_number};
use super::elements::USUAL_SIZE;
use super::vectors::{AXES, new_unseen_vector, new_vector, other_axis_name, vector_in};
use super::{Browser, Role, field, known};
use crate::script::host::display::Aspect;
use crate::script::machine::{Machine, Sight};
use crate::script::syntax::Name;
use crate::script::value::{Object, Value};
use crate::script::words::{is_among, join, last_word};
use crate::text::Unit;
use std::rc::Rc;

pub type Vector = [f64; 3];

/// On a part such as `position`: the object that has it, and the part's name.
const OWNER: &str = "$owner";
const PART: &str = "$part";
/// What to call an object that no variable names.
const TYPE: &str = "$type";
const MOST_FIRST_THINGS: usize = 500;
const MOST_FOLLOWED: usize = 8;
const OBJECTS_3D: &str = "Mesh Object3D Group Scene Points Line Sprite InstancedMesh";
const SPRITES: &str = "Sprite Image Text Container Graphics Rectangle Arc Ellipse Triangle Star Polygon Zone BitmapText \
    TileSprite TilingSprite AnimatedSprite GameObject";

pub fn owner_of(part: &Object) -> Option<Rc<Object>> {
    part.get(OWNER)?.object().cloned()
}

/// As a user would write it.
pub fn name_of(object: &Object) -> Name {
    let own_name = |object: &Object| match (object.label.borrow().clone(), object.get(TYPE)) {
        (label, Some(Value::Text(kind))) if label.is_empty() => kind,
        (label, _) => label,
    };
    match (owner_of(object), object.get(PART)) {
        (Some(owner), Some(Value::Text(part))) => join(&own_name(&owner), &part),
        _ => own_name(object),
    }
}

pub fn new_thing(machine: &mut Machine, role: Role, kind: &str) -> Rc<Object> {
    let thing = role.make(machine, "");
    thing.set(TYPE, super::text(kind));
    thing
}

/// Makes `part` the member `name` of its owner.
pub fn attach(owner: &Rc<Object>, name: &str, part: Value) -> Value {
    if let Value::Object(own) = &part {
        own.set(OWNER, Value::Object(owner.clone()));
        own.set(PART, super::text(name));
        own.label.replace(name.into());
    }
    owner.set(name, part.clone());
    part
}

/// Its parts may also be imported one by one.
pub fn is_of_phaser(path: &str) -> bool {
    ["Phaser", "GameObjects.", "Physics.Arcade."].iter().any(|start| path.starts_with(start))
}

/// The role of a library's class, by its path.
fn role_of_class(path: &str, machine: &Machine) -> Option<Role> {
    let kind = last_word(path);
    let is_flat = is_of_phaser(path)
        || path.starts_with("PIXI")
        || ["ticker", "anchor", "addChild"].iter().any(|name| machine.mentions(name));
    let is_three = path.starts_with("THREE")
        || kind == "Object3D"
        || machine.mentions("WebGLRenderer")
        || machine.mentions("Mesh");
    match kind {
        "Scene" if is_flat || !is_three => Some(Role::Scene),
        _ if kind.ends_with("Scene") && machine.mentions("physics") && !is_three => Some(Role::Scene),
        "Group" if is_flat => Some(Role::Group),
        _ if is_flat => (is_among(kind, SPRITES) && !path.contains("Geom")).then_some(Role::Sprite),
        "Clock" | "Timer" if is_three || kind == "Clock" => Some(Role::Clock),
        _ if !is_three => None,
        _ if kind.ends_with("Material") => Some(Role::Material),
        _ if is_among(kind, OBJECTS_3D) || kind.ends_with("Camera") || kind.ends_with("Light") => {
            Some(Role::Object3D)
        }
        _ => kind.ends_with("Controls").then_some(Role::Object3D),
    }
}

fn aspect_of(object: &Object, role: Role, name: &str) -> Option<Aspect> {
    let axis = |like: Aspect| Some(Aspect { name: AXES.into_iter().find(|own| *own == name)?, ..like });
    match (role, name) {
        (Role::Vector, _) => match object.get(PART)?.word()? {
            "position" => axis(Aspect { unit: Unit::None, ..Z }),
            "tilePosition" => axis(Z),
            "rotation" => axis(RADIANS),
            "scale" => axis(SCALE),
            _ => None,
        },
        (Role::Sprite, "x" | "y") => axis(Z),
        (Role::Sprite, "tilePositionX" | "scrollX") => Some(Aspect { name: "scrollX", ..Z }),
        (Role::Sprite, "tilePositionY" | "scrollY") => Some(Aspect { name: "scrollY", ..Z }),
        (Role::Sprite, "rotation") => Some(RADIANS),
        (Role::Sprite, "angle") => Some(Aspect { name: "angle", ..Aspect::ROTATION }),
        (Role::Sprite, "scale" | "scaleX" | "zoom") => Some(SCALE),
        (Role::Sprite, "scaleY") => Some(Aspect { name: "scaleY", ..SCALE }),
        (Role::Sprite, "text") => Some(LABEL),
        (Role::Sprite, "alpha") | (Role::Material, "opacity") => Some(Aspect::ALPHA),
        (Role::Object3D, "intensity") => Some(Aspect::new("intensity", Sight::Other, Unit::None)),
        _ => None,
    }
}

fn usual_number(name: &str) -> Option<f64> {
    Some(match name {
        "x" | "y" | "z" | "angle" | "rotation" | "tilePositionX" | "tilePositionY" | "scrollX"
        | "scrollY" => 0.0,
        "alpha" | "opacity" | "intensity" | "scale" | "scaleX" | "scaleY" | "zoom" => 1.0,
        "width" | "height" | "displayWidth" | "displayHeight" => USUAL_SIZE,
        _ => return None,
    })
}

impl Browser {
    pub(super) fn note_thing(&self, machine: &Machine, thing: &Rc<Object>) {
        if machine.now() == 0.0 && self.first_things.borrow().len() < MOST_FIRST_THINGS {
            self.first_things.borrow_mut().push(thing.clone());
        }
    }

    /// Those that a variable holds are the likeliest to move.
    pub(super) fn follow_first_things(&self, machine: &mut Machine) {
        self.screen.rename_things();
        let things = self.first_things.take();
        for thing in things.iter().filter(|thing| !thing.label.borrow().is_empty()).take(MOST_FOLLOWED) {
            let mut parts = vec![thing.clone()];
            if Role::of(thing) == Some(Role::Object3D) {
                let own = Value::Object(thing.clone());
                parts = ["position", "rotation"]
                    .iter()
                    .filter_map(|name| machine.get(&own, name).object().cloned())
                    .collect();
            }
            for (part, axis) in parts.iter().flat_map(|part| AXES.map(|axis| (part, axis))) {
                if let Some(aspect) = Role::of(part).and_then(|role| aspect_of(part, role, axis)) {
                    self.screen.follow(part, aspect, field(part, axis, 0.0));
                }
            }
        }
    }

    pub(super) fn construct_thing(
        &self,
        machine: &mut Machine,
        path: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let kind = last_word(path);
        if is_among(kind, "Vector Vector2 Vector3 Vector2D Vector2d Vec Vec2 Vec3 Victor Euler") {
            let parts = vector_in(machine, arguments);
            let is_of_library = path.contains('.') || kind == "Victor" || machine.mentions("Mesh");
            return Some(if is_of_library { new_vector } else { new_unseen_vector }(machine, parts));
        }
        let role = role_of_class(path, machine)?;
        let thing = new_thing(machine, role, kind);
        self.set_up_thing(machine, &thing, role, path, arguments);
        Some(Value::Object(thing))
    }

    /// `super(…)`, in a class whose base is a library's.
    pub(super) fn construct_base(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        arguments: &[Value],
    ) -> Option<Value> {
        let path = machine.lineage(object.class.as_ref()).last()?.bases.first().cloned();
        let Some(path) = path else { return Some(Value::Null) };
        // A base of another file that takes a scene is a sprite.
        if let [Value::Object(scene), place @ ..] = arguments
            && Role::of(scene) == Some(Role::Scene)
            && !is_of_phaser(&path)
        {
            Role::Sprite.give_to(object);
            self.place_sprite(machine, object, place);
            self.add_body(machine, object);
            return Some(Value::Null);
        }
        let role = role_of_class(&path, machine)?;
        if role == Role::Sprite && is_of_phaser(&path) && matches!(arguments, [Value::Unseen(_), ..]) {
            self.assume_scene(machine);
        }
        role.give_to(object);
        self.set_up_thing(machine, object, role, &path, arguments);
        Some(Value::Null)
    }

    fn set_up_thing(
        &self,
        machine: &mut Machine,
        thing: &Rc<Object>,
        role: Role,
        path: &str,
        arguments: &[Value],
    ) {
        if role == Role::Object3D && !["Light", "Scene", "Controls"].iter().any(|kind| path.ends_with(kind)) {
            self.note_thing(machine, thing);
        }
        match (role, arguments) {
            (Role::Sprite, [_, place @ ..]) if is_of_phaser(path) => {
                self.place_sprite(machine, thing, place);
                // The group that it is made for would give it one.
                if path.contains("Arcade") && !machine.mentions("existing") {
                    self.add_body(machine, thing);
                }
            }
            (Role::Object3D, [_, material, ..]) if path.ends_with("Mesh") => {
                thing.set("material", material.clone())
            }
            (Role::Clock, _) => {
                thing.set("$is_timer", Value::Bool(path.ends_with("Timer")));
                thing.set("$start", known(self.clock.seconds()));
            }
            _ => {}
        }
    }

    pub(super) fn get_of_thing(
        &self,
        machine: &mut Machine,
        thing: &Rc<Object>,
        role: Role,
        name: &str,
    ) -> Option<Value> {
        let is_pixi = || !self.game.is_on();
        let part = match (role, name) {
            (Role::Sprite, "position") => return Some(Value::Object(thing.clone())),
            (Role::Object3D, "position" | "rotation") | (Role::Sprite, "tilePosition") => [0.0; 3],
            // A model that has been loaded.
            (Role::Object3D, "scene") => return Some(Value::Object(thing.clone())),
            (Role::Object3D, "scale") => [1.0; 3],
            (Role::Sprite, "scale") if is_pixi() => [1.0; 3],
            (Role::Object3D, "userData") => {
                return Some(attach(thing, name, Value::Object(Role::Literal.make(machine, ""))));
            }
            (Role::Object3D, "children") => return Some(attach(thing, name, Value::list(Vec::new()))),
            (Role::Sprite | Role::Object3D, "active" | "visible") => return Some(Value::Bool(true)),
            (Role::Sprite, "scene") => return self.game.scene(),
            (Role::Sprite | Role::Object3D | Role::Material, _) => {
                let is_unset = || self.plan().assigned.contains(name).then_some(Value::Null);
                return usual_number(name).map(known).or_else(is_unset).filter(|_| name != "body");
            }
            (Role::Vector, _) => return thing.get(other_axis_name(name)?),
            (Role::Body, _) => return self.get_of_body(machine, thing, name),
            (Role::Group, "children") => return Some(Value::Object(thing.clone())),
            (Role::Group, "entries") => return thing.get("$children"),
            (Role::Clock, "elapsedTime") => return Some(known(0.0)),
            _ => return None,
        };
        let vector = new_vector(machine, part);
        Some(attach(thing, name, vector))
    }

    /// Gives whether the value has been stored.
    pub(super) fn set_of_thing(
        &self,
        machine: &mut Machine,
        thing: &Rc<Object>,
        role: Role,
        name: &str,
        value: &Value,
    ) -> bool {
        if let Some(axis) = other_axis_name(name).filter(|_| role == Role::Vector) {
            machine.set(&Value::Object(thing.clone()), axis, value.clone());
            return true;
        }
        let old = thing.get(name);
        if let Some(aspect) = aspect_of(thing, role, name) {
            let new = if aspect == LABEL { label_number(value) } else { super::number(machine, value) };
            let old = old.as_ref().map_or(usual_number(name).unwrap_or(f64::NAN), shown_number);
            // Where a thing is put at the start is no motion.
            if machine.now() > 0.0 || self.screen.follows(thing) {
                self.screen.change(machine, thing, aspect, [old, new], false);
            }
            thing.set(name, if aspect == LABEL { value.clone() } else { known(new) });
            match (role, name) {
                (Role::Sprite, "angle") => thing.set("rotation", known(new.to_radians())),
                (Role::Sprite, "rotation") => thing.set("angle", known(new.to_degrees())),
                _ => {}
            }
            return true;
        }
        match role {
            Role::Element | Role::Style | Role::Context => {
                self.set_of_element(machine, thing, role, name, value)
            }
            Role::Vector => self.note_push(machine, thing, name, value),
            Role::Body if matches!(name, "x" | "y") => {
                return owner_of(thing)
                    .is_some_and(|own| self.set_of_thing(machine, &own, Role::Sprite, name, value));
            }
            Role::Body if name == "angularVelocity" => {
                if let Some(sprite) = owner_of(thing) {
                    self.screen.push(
                        machine,
                        &sprite,
                        Aspect { name: "angle", ..Aspect::ROTATION },
                        field(&sprite, "angle", 0.0),
                    );
                }
            }
            _ => {}
        }
        // The machine stores only in the fields that an object of the host's already has.
        if old.is_none() && thing.class.is_none() && machine.spend(thing.fields.borrow().len() as u64) {
            thing.set(name, Value::Null);
        }
        false
    }

    /// What changes a body's velocity or acceleration is what moves its sprite.
    fn note_push(&self, machine: &mut Machine, vector: &Rc<Object>, axis: &str, value: &Value) {
        let is_push =
            matches!(vector.get(PART).as_ref().and_then(Value::word), Some("velocity" | "acceleration"));
        if is_push
            && let Some(sprite) = owner_of(vector).and_then(|body| owner_of(&body))
            && let Some(aspect) = aspect_of(&sprite, Role::Sprite, axis)
            && shown_number(value) != field(vector, axis, 0.0)
        {
            self.screen.push(machine, &sprite, aspect, field(&sprite, axis, 0.0));
        }
    }
}
