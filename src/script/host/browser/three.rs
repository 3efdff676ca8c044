//! three.js: `Clock`, `Timer`, and the methods that move an `Object3D`.

use super::drawing::{RADIANS, Z};
use super::vectors::{self, AXES, parts_of, turned};
use super::{Browser, field, known, number};
use crate::script::host::display::Aspect;
use crate::script::machine::{Call, Machine};
use crate::script::value::{Object, Value};
use crate::text::Unit;
use std::f64::consts::TAU;
use std::rc::Rc;

/// The turns that `OrbitControls` makes in a second for each unit of `autoRotateSpeed`.
const AUTO_TURNS_PER_SECOND: f64 = 1.0 / 60.0;

impl Browser {
    pub(super) fn call_three(
        &self,
        machine: &mut Machine,
        owner: &str,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        match (owner, method) {
            ("MathUtils" | "Math", _) => vectors::call_maths(machine, method, arguments),
            (_, "getElapsedTime") => Some(known(self.clock.seconds())),
            _ => None,
        }
    }

    /// An object of another file that has one of these methods moves by the sum of the amounts.
    pub(super) fn move_unseen(&self, machine: &mut Machine, call: &Call) -> Option<Value> {
        let aspect = match (call.method, &call.target) {
            (_, Value::Unknown) => return None,
            ("rotateX" | "rotateY" | "rotateZ", _) if !machine.mentions("WEBGL") => RADIANS,
            (
                "translateX" | "translateY" | "translateZ" | "translateOnAxis" | "moveForward" | "moveRight"
                | "moveBy",
                _,
            ) => Aspect { unit: Unit::None, ..Z },
            ("rotateTowards" | "rotateOnAxis", _) => RADIANS,
            _ => return None,
        };
        let has_goal = call.method.ends_with("Axis") || call.method.ends_with("Towards");
        let amount =
            call.arguments.iter().take(2).skip(usize::from(has_goal)).map(|own| number(machine, own)).sum();
        self.screen.add_up(machine, &format!("{}()", call.method), amount, aspect);
        Some(Value::Null)
    }

    /// A `Clock` measures at each call, from its first on. A `Timer` measures only in `update`.
    pub(super) fn call_three_clock(
        &self,
        clock: &Rc<Object>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let is_timer = matches!(clock.get("$is_timer"), Some(Value::Bool(true)));
        let now = self.clock.seconds();
        if method == "update" || !is_timer {
            let first = if is_timer { field(clock, "$start", now) } else { now };
            let delta = if method == "start" { 0.0 } else { now - field(clock, "$last", first) };
            let elapsed = if method == "start" { 0.0 } else { field(clock, "elapsedTime", 0.0) };
            clock.set("$last", known(now));
            clock.set("$delta", known(delta * field(clock, "$scale", 1.0)));
            clock.set("elapsedTime", known(elapsed + field(clock, "$delta", 0.0)));
        }
        Some(match (method, arguments) {
            ("getDelta", _) => known(field(clock, "$delta", 0.0)),
            ("getElapsedTime" | "getElapsed", _) => known(field(clock, "elapsedTime", 0.0)),
            ("setTimescale", [scale]) => {
                clock.set("$scale", scale.clone());
                Value::Null
            }
            _ => Value::Null,
        })
    }

    pub(super) fn call_object_3d(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let own = Value::Object(object.clone());
        let axis = AXES.iter().position(|axis| {
            method.get(method.len().saturating_sub(1)..).is_some_and(|last| last.eq_ignore_ascii_case(axis))
        });
        let along =
            |axis: usize, length: f64| std::array::from_fn(|own| if own == axis { length } else { 0.0 });
        let (part, change) = match (method, arguments) {
            // It is exact for turns about one axis.
            ("rotateX" | "rotateY" | "rotateZ", [angle]) => {
                ("rotation", along(axis?, number(machine, angle)))
            }
            ("rotateOnAxis" | "rotateOnWorldAxis", [axis, angle]) => {
                let angle = number(machine, angle);
                ("rotation", parts_of(machine, axis).map(|part| part * angle))
            }
            ("translateX" | "translateY" | "translateZ" | "moveForward" | "moveRight", [length]) => {
                let rotation = machine.get(&own, "rotation");
                let (angles, length) = (parts_of(machine, &rotation), number(machine, length));
                let way = axis.map_or(along(if method == "moveRight" { 0 } else { 2 }, length), |axis| {
                    along(axis, length)
                });
                ("position", (0..3).rev().fold(way, |way, axis| turned(way, axis, angles[axis])))
            }
            ("translateOnAxis", [axis, length]) => {
                let length = number(machine, length);
                ("position", parts_of(machine, axis).map(|part| part * length))
            }
            // Without a delta, `OrbitControls` takes each call for a sixtieth of a second.
            ("update", _) if matches!(object.get("autoRotate"), Some(Value::Bool(true))) => {
                let delta = arguments.first().map_or(1.0 / 60.0, |delta| number(machine, delta));
                (
                    "rotation",
                    along(1, -TAU * AUTO_TURNS_PER_SECOND * field(object, "autoRotateSpeed", 2.0) * delta),
                )
            }
            ("add", children) => {
                self.screen.count_new(
                    machine,
                    &format!("{}.add()", super::things::name_of(object)),
                    children.first()?,
                    false,
                );
                if let Value::List(list) = machine.get(&own, "children")
                    && machine.spend_items(children.len())
                {
                    list.items.borrow_mut().extend_from_slice(children);
                }
                return Some(own);
            }
            ("clone", _) => return self.construct_thing(machine, "THREE.Mesh", &[]),
            ("getWorldDirection" | "getWorldPosition", [target]) => {
                let (old, position) = (parts_of(machine, target), machine.get(&own, "position"));
                let new = if method == "getWorldPosition" {
                    parts_of(machine, &position)
                } else {
                    [0.0, 0.0, -1.0]
                };
                self.put_vector(machine, target, old, new);
                return Some(target.clone());
            }
            ("lookAt" | "remove" | "update" | "updateProjectionMatrix", _) => return Some(own),
            _ => return None,
        };
        let vector = machine.get(&own, part);
        let old = parts_of(machine, &vector);
        self.put_vector(machine, &vector, old, std::array::from_fn(|axis| old[axis] + change[axis]));
        Some(own)
    }
}
