//! What belongs to no node: the global names and functions, and classes such as `Engine` and `Time`.

use super::nodes::WINDOW;
use super::values::{about, number, real, shaped, whole};
use super::{Godot, input, maths, transforms, vectors};
use crate::script::host::geometry::Vector3;
use crate::script::machine::{Assumed, Call, Machine, joined};
use crate::script::value::{Shape, Value};
use crate::script::words::{has_word, is_delta_name};
use crate::text::msg;

/// What the engine's clock shows at the start, as the game has taken a while to load.
const CLOCK_START_SECONDS: f64 = 10.0;
const MOST_TICKS: f64 = 1000.0;

impl Godot {
    /// A bare name as it is written.
    pub(super) fn get_global(&self, name: &str) -> Option<Value> {
        if is_delta_name(name) {
            return Some(real(self.clock.delta()));
        }
        maths::constant(name)
            .or_else(|| input::key_of_constant(name).map(|key| input::code_of(&key)))
            .or_else(|| self.bound_event(name))
    }

    pub(super) fn call_global(
        &self,
        machine: &mut Machine,
        function: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let first = arguments.first();
        Some(match function {
            "print" | "prints" | "printt" | "printerr" | "print_debug" | "push_error" | "push_warning"
            | "assert" | "base" => Value::Null,
            "str" | "String" => joined(arguments),
            "bool" => machine.truth(first?).map_or(Value::Unknown, Value::Bool),
            "len" => machine.items(first?).map_or(Value::Unknown, |items| whole(items.len() as f64)),
            "range" => maths::range(machine, arguments).map_or(Value::Unknown, Value::list),
            "load" | "preload" => Value::Object(machine.new_object("Resource", "")),
            "is_instance_valid" => match first? {
                Value::Object(node) => Value::Bool(!node.has("$freed")),
                other => Value::Bool(!matches!(other, Value::Null)),
            },
            "$is" => match (first?, arguments.get(1)?.word()?) {
                (event @ Value::Object(object), class) if &*object.kind == input::EVENT => {
                    Value::Bool(self.is_event_of(event, class, arguments.get(2).and_then(Value::word)))
                }
                (Value::Null, _) => Value::Bool(false),
                (value, class) if machine.is_a(value, class) => Value::Bool(true),
                _ => Value::Unknown,
            },
            "Callable" | "funcref" => self.callable(machine, arguments).0,
            "NodePath" | "StringName" => first?.clone(),
            _ => {
                return maths::call(machine, function, arguments)
                    .or_else(|| vectors::construct(machine, function, arguments))
                    .or_else(|| transforms::construct(machine, function, arguments));
            }
        })
    }

    pub(super) fn get_static(&self, machine: &mut Machine, class: &str, name: &str) -> Option<Value> {
        let clock = &self.clock;
        Some(match (class, name) {
            ("", _) => return None,
            ("Mathf", "pi" | "tau" | "inf") => maths::constant(&name.to_ascii_uppercase())?,
            ("Engine", "time_scale") => real(clock.time_scale.get()),
            ("Engine", "physics_ticks_per_second" | "iterations_per_second") => {
                whole(clock.ticks_a_second.get())
            }
            ("Engine", "editor_hint") => Value::Bool(false),
            ("Engine", "frames_per_second") => real(machine.frame_length.recip().round()),
            ("Engine", "process_frames" | "idle_frames" | "frames_drawn") => whole(clock.frames.get().into()),
            ("Engine", "physics_frames") => whole(clock.steps.get().into()),
            ("Time" | "OS", "ticks_msec" | "system_time_msecs") => {
                whole((CLOCK_START_SECONDS + machine.now()) * 1e3 + 1e-6)
            }
            ("Time" | "OS", "ticks_usec") => whole((CLOCK_START_SECONDS + machine.now()) * 1e6 + 1e-3),
            ("Time", "unix_time_from_system") => real(CLOCK_START_SECONDS + machine.now()),
            ("OS", "window_size") => shaped(Shape::Two, WINDOW),
            // A script that looks about with the mouse waits for this mode.
            ("Input", "mouse_mode") if self.survey().is_c_sharp => {
                Value::Unseen("Input.MouseModeEnum.Captured".into())
            }
            ("Input", "mouse_mode") => Value::Unseen("Input.MOUSE_MODE_CAPTURED".into()),
            (_, "IDENTITY" | "identity") => transforms::construct(machine, class, &[])?,
            _ => vectors::constant(class, name)
                .or_else(|| Some(input::code_of(&input::key_of_member(class, name)?)))?,
        })
    }

    pub(super) fn set_static(&self, machine: &mut Machine, class: &str, name: &str, value: &Value) -> bool {
        match (class, name) {
            ("Engine", "time_scale") => {
                self.clock.time_scale.set(machine.number(value).unwrap_or(1.0).max(0.0))
            }
            ("Engine", "physics_ticks_per_second" | "iterations_per_second") => {
                let ticks = machine.number(value).filter(|ticks| *ticks >= 1.0).unwrap_or(60.0);
                self.clock.ticks_a_second.set(ticks.trunc().min(MOST_TICKS));
            }
            ("Engine", "max_fps" | "target_fps") => {
                machine.assume("$cap", Assumed::Other(msg!("check-unity-frame-cap")));
            }
            ("Input", "mouse_mode") => {}
            _ => return false,
        }
        true
    }

    pub(super) fn call_static(
        &self,
        machine: &mut Machine,
        class: &str,
        method: &str,
        call: &Call,
    ) -> Option<Value> {
        let (arguments, first) = (&call.arguments[..], call.arguments.first());
        match (class, method) {
            ("", _) => None,
            ("Mathf" | "GD" | "ResourceLoader", _) => self.call_global(machine, method, arguments),
            ("Input", _) => input::call(machine, method, arguments),
            ("Engine", "is_editor_hint") => Some(Value::Bool(false)),
            ("DisplayServer", "window_get_size" | "screen_get_size") => Some(shaped(Shape::Two, WINDOW)),
            ("ProjectSettings", _) => self.setting(first?.word()?),
            ("Callable", "from") => first.cloned(),
            ("Vector2", "from_angle") => {
                let turn = about(Vector3::FORWARD, number(machine, first) as f32);
                Some(shaped(Shape::Two, turn.turn(Vector3::RIGHT)))
            }
            ("Color", "from_hsv") => vectors::construct(machine, class, arguments),
            ("Basis" | "Quaternion", _) => {
                let identity = transforms::construct(machine, class, &[])?;
                transforms::call(machine, &identity, method, arguments)
            }
            _ => None,
        }
        .or_else(|| match (method.split_at_checked(4)?, arguments) {
            (("get_", name), []) => self.get_static(machine, class, name),
            (("set_", name), [value]) => self.set_static(machine, class, name, value).then_some(Value::Null),
            _ => None,
        })
    }

    fn setting(&self, path: &str) -> Option<Value> {
        let is_3d = path.contains("3d");
        Some(match path.rsplit('/').next()? {
            "default_gravity" if is_3d => real(9.8),
            "default_gravity" => real(self.gravity(false).length().into()),
            "default_gravity_vector" => {
                shaped(if is_3d { Shape::Three } else { Shape::Two }, self.gravity(is_3d).normalized())
            }
            name if has_word(name, &["width"]) => whole(WINDOW.0[0].into()),
            name if has_word(name, &["height"]) => whole(WINDOW.0[1].into()),
            _ => return None,
        })
    }
}
