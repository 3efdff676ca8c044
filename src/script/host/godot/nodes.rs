//! Nodes and their properties. A node keeps each under a hidden key, and those that show have readings.

use super::Godot;
use super::properties::{Form, POSITION, Property, ROTATION, SPEED, VELOCITY, property, units_a_radian};
use super::survey::{Owner, is_3d_class};
use super::values::{flag, number, padded, parts, real, spatial};
use crate::script::host::display::Aspect;
use crate::script::host::geometry::{Quaternion, Vector3};
use crate::script::machine::{Machine, Sight};
use crate::script::syntax::Name;
use crate::script::value::{Object, Shape, Value};
use crate::script::words::join;
use crate::text::Unit;
use std::rc::Rc;

/// In pixels: the size of a new project's window.
pub const WINDOW: Vector3 = Vector3([1152.0, 648.0, 0.0]);
/// From the script's node to another, in 2D and in 3D.
const APART: [Vector3; 2] = [Vector3([400.0, -150.0, 0.0]), Vector3([12.0, 0.0, -5.0])];
const MOST_NAMED: usize = 64;
const MOST_SHOWN: usize = 40;
/// In radians. Less is the rounding of a turn about another axis.
const LEAST_TURN: f32 = 1e-6;

/// In degrees, from radians. An angle that a script keeps within a turn wraps round, and its reading goes on.
fn turn_between(old: f32, new: f32) -> f64 {
    let turn = (f64::from(new) - f64::from(old)).to_degrees();
    let may_wrap = old.abs().min(new.abs()) < 1.1 * std::f32::consts::PI && turn.abs() < 400.0;
    if may_wrap { turn - 360.0 * (turn / 360.0).round() } else { turn }
}

/// A property that has readings.
pub struct Shown {
    node: Rc<Object>,
    key: &'static str,
    axes: &'static [(usize, &'static str)],
    first_reading: usize,
}

impl Godot {
    /// The stand-in for the node at this path.
    pub(super) fn named(&self, machine: &mut Machine, path: &str, kind: &str) -> Rc<Object> {
        let mut named = self.named.borrow_mut();
        if let Some((_, node)) = named.iter().find(|(known, _)| **known == *path) {
            return node.clone();
        }
        let label = path.rsplit('/').find(|part| !part.is_empty()).filter(|last| *last != "..");
        let is_kept = named.len() < MOST_NAMED;
        let node = machine.new_object(kind, if is_kept { label.unwrap_or("parent") } else { "" });
        if is_kept {
            named.push((path.into(), node.clone()));
        }
        node
    }

    /// An unseen name that is used as a node becomes one.
    pub(super) fn node(&self, machine: &mut Machine, target: &Value) -> Option<Rc<Object>> {
        match target {
            Value::Unseen(path) => Some(self.named(machine, path, "Node")),
            _ => target.object().filter(|object| !super::transforms::is_transform(object)).cloned(),
        }
    }

    pub(super) fn is_3d(&self, node: &Object) -> bool {
        flag(node, "$is_3d").unwrap_or_else(|| {
            let is_3d = is_3d_class(&node.kind).unwrap_or(self.survey().is_3d);
            node.set("$is_3d", Value::Bool(is_3d));
            is_3d
        })
    }

    pub(super) fn shape(&self, node: &Object) -> Shape {
        if self.is_3d(node) { Shape::Three } else { Shape::Two }
    }

    /// The script's own node begins in the middle of the window, where no test for its edges holds.
    pub(super) fn birthplace(&self, node: &Object) -> Vector3 {
        let is_3d = self.is_3d(node);
        let centre = if is_3d { Vector3::ZERO } else { WINDOW * 0.5 };
        if node.class.is_some() {
            return centre;
        }
        // The others stand round it in a ring.
        let place = match node.get("$place") {
            Some(Value::Number(place, _)) => place,
            _ => self.roster.borrow().rank(&node.label.borrow()) as f64,
        };
        node.set("$place", Value::double(place));
        let turn = Quaternion::about(if is_3d { Vector3::UP } else { Vector3::FORWARD }, 67.0 * place as f32);
        centre + turn.turn(APART[usize::from(is_3d)])
    }

    pub(super) fn parts(&self, node: &Object, property: &Property) -> [f32; 4] {
        match node.get(property.key) {
            Some(Value::Vector(stored)) => stored.parts,
            _ if property.is(POSITION) => padded(self.birthplace(node)),
            _ => [property.usual; 4],
        }
    }

    pub(super) fn vector(&self, node: &Object, property: &Property) -> Vector3 {
        spatial(self.parts(node, property))
    }

    fn value(&self, node: &Object, property: &Property, parts: [f32; 4]) -> Value {
        let [x, y, z, _] = parts;
        match property.form {
            Form::Spatial | Form::Angular if self.is_3d(node) => Value::vector(Shape::Three, [x, y, z, 0.0]),
            Form::Spatial | Form::Pair => Value::vector(Shape::Two, [x, y, 0.0, 0.0]),
            Form::Colour => Value::vector(Shape::Colour, parts),
            Form::Angular => real(z.into()),
            Form::Number => real(x.into()),
        }
    }

    pub(super) fn get_property(&self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
        let property = self.property_of(target, name)?;
        let is_placed = matches!(property.form, Form::Spatial | Form::Angular);
        // `settings.size` is no node's, unless the script also sets it.
        let is_set = || self.survey().assigned.iter().any(|(_, own)| **own == *name);
        if matches!(target, Value::Unseen(_)) && !is_placed && !is_set() {
            return None;
        }
        let node = self.node(machine, target)?;
        let mut parts = self.parts(&node, property).map(|part| part * units_a_radian(name));
        // Another body is taken to be on its way, or nothing that follows its speed would move.
        if property.is(VELOCITY) && node.class.is_none() && !node.has(VELOCITY.key) {
            parts[0] = if self.is_3d(&node) { 2.0 } else { 100.0 };
        }
        Some(self.value(&node, property, parts))
    }

    /// In Godot 3, a path follower's `offset` is a number.
    fn property_of(&self, target: &Value, name: &str) -> Option<&'static Property> {
        let is_follower = || {
            let bases = target.object().and_then(|node| node.class.as_ref()).map(|class| &class.bases[..]);
            let label = bases
                .and_then(<[Name]>::first)
                .cloned()
                .unwrap_or_else(|| super::values::label_of(target).into());
            crate::script::words::has_word(&label, &["follow", "path"])
        };
        property(if name == "offset" && is_follower() { "progress" } else { name })
    }

    pub(super) fn set_property(
        &self,
        machine: &mut Machine,
        target: &Value,
        name: &str,
        value: &Value,
    ) -> bool {
        let Some(property) = self.property_of(target, name) else { return false };
        let Some(node) = self.node(machine, target) else { return false };
        let is_flat = match (property.form, value) {
            (Form::Spatial, Value::Vector(vector)) => vector.shape == Shape::Two,
            (form, value) => form == Form::Angular && matches!(value, Value::Number(..)),
        };
        if is_flat && node.class.is_none() {
            node.set("$is_3d", Value::Bool(false));
        }
        let parts = match (property.form, value) {
            (Form::Angular, _) if !self.is_3d(&node) => [0.0, 0.0, number(machine, Some(value)) as f32, 0.0],
            (Form::Number, _) => [number(machine, Some(value)) as f32; 4],
            (Form::Colour, Value::Unseen(_)) => [1.0, 0.5, 0.25, 1.0],
            _ => parts(machine, Some(value)),
        };
        self.put(machine, &node, property, parts.map(|part| part / units_a_radian(name)));
        self.tell_body(machine, &node, property);
        true
    }

    /// The running statement changes a property.
    pub(super) fn put(
        &self,
        machine: &mut Machine,
        node: &Rc<Object>,
        property: &Property,
        mut new: [f32; 4],
    ) {
        let old = self.parts(node, property);
        if property.form == Form::Spatial && !self.is_3d(node) {
            new[2] = 0.0;
        }
        if let Some((first, axes)) = self.show(node, property) {
            let mut display = self.display.borrow_mut();
            for (reading, (axis, _)) in (first..).zip(axes).filter(|(_, (at, _))| old[*at] != new[*at]) {
                let mut value = f64::from(new[*axis]);
                if property.is(ROTATION) {
                    value = display.readings[reading].value + turn_between(old[*axis], new[*axis]);
                }
                display.change(machine, reading, value);
                display.readings[reading].is_stepped |= self.clock.is_in_step.get();
            }
        } else if machine.writes.is_some() {
            let [old, new] = [old, new].map(|parts| self.value(node, property, parts));
            machine.log_write(&join(&node.label.borrow(), &property.key[1..]), &old, &new);
        }
        node.set(property.key, Value::vector(Shape::Colour, new));
    }

    /// Sets Euler angles, and leaves alone those that only rounding has changed.
    pub(super) fn put_angles(&self, machine: &mut Machine, node: &Rc<Object>, new: Vector3) {
        let old = self.parts(node, ROTATION);
        let choose = |axis: usize| match padded(new)[axis] {
            angle if (angle - old[axis]).abs() < LEAST_TURN => old[axis],
            angle => angle,
        };
        self.put(machine, node, ROTATION, std::array::from_fn(choose));
    }

    /// Its first reading, and its axes. What the script spawns once it runs has none, as each copy appears a frame
    /// sooner or later.
    fn show(
        &self,
        node: &Rc<Object>,
        property: &Property,
    ) -> Option<(usize, &'static [(usize, &'static str)])> {
        let (sight, mut shown) = (property.sight?, self.shown.borrow_mut());
        if let Some(own) = shown.iter().find(|own| Rc::ptr_eq(&own.node, node) && own.key == property.key) {
            return Some((own.first_reading, own.axes));
        }
        let label = node.label.borrow().clone();
        let is_nameless = label.is_empty() && node.class.is_none();
        let has_begun = self.clock.frame_length.get() > 0.0;
        let is_spawned = is_nameless || node.has("$copy");
        if shown.len() >= MOST_SHOWN || (is_spawned && (has_begun || shown.len() >= MOST_SHOWN / 2)) {
            return None;
        }
        let label = if is_nameless { node.kind.clone() } else { label };
        let (is_3d, mut display) = (self.is_3d(node), self.display.borrow_mut());
        let unit = match sight {
            Sight::Position if is_3d => Unit::Metre,
            Sight::Position => Unit::Pixel,
            Sight::Rotation => Unit::Degree,
            _ => Unit::None,
        };
        let (name, axes) = (display.claim_name(&join(&label, &property.key[1..])), property.axes(is_3d));
        let (first_reading, parts) = (display.readings.len(), self.parts(node, property));
        for (axis, suffix) in axes {
            let value = f64::from(parts[*axis]);
            let value = if unit == Unit::Degree { value.to_degrees() } else { value };
            let reading = display.add(&name, Aspect::new(suffix, sight, unit), value);
            if suffix.is_empty() {
                display.readings[reading].name = name.clone();
            }
        }
        shown.push(Shown { node: node.clone(), key: property.key, axes, first_reading });
        Some((first_reading, axes))
    }

    /// A reading that appears later misses its first frames, and with them most of a quick blend.
    pub(super) fn show_from_start(&self, machine: &mut Machine, this: &Value) {
        let Some(own) = this.object() else { return };

        for assigned @ (owner, name) in &self.survey().assigned {
            let target = match owner {
                Owner::This if !own.has(name) => this.clone(),
                Owner::Field(field) => own.get(field).unwrap_or_default(),
                Owner::Path(path) => Value::Object(self.named(machine, path, "Node")),
                Owner::This | Owner::Other => continue,
            };
            if let (Some(property), Some(node)) =
                (self.property_of(&target, name), self.node(machine, &target))
            {
                if self.survey().blended.contains(assigned) {
                    self.displace(machine, &node, property);
                }
                self.show(&node, property);
            }
        }
        if self.survey().blends_speed && self.survey().mentions_any("move_and_slide move_and_slide_with_snap")
        {
            self.show(own, SPEED);
        }

        self.show(own, POSITION);
        self.show(own, ROTATION);
    }

    /// A blend back to the usual value would do nothing. In the game, something else has changed the value.
    fn displace(&self, machine: &mut Machine, node: &Object, property: &Property) {
        if property.sight.is_some() && !property.is(POSITION) && !node.has(property.key) {
            let usual = if property.usual == 0.0 { 0.25 } else { 0.75 * f64::from(property.usual) };
            let start = machine.assume_number(&join(&node.label.borrow(), &property.key[1..]), usual) as f32;
            let is_flat = property.form == Form::Angular && !self.is_3d(node);
            node.set(
                property.key,
                Value::vector(Shape::Colour, if is_flat { [0.0, 0.0, start, 0.0] } else { [start; 4] }),
            );
        }
    }
}
