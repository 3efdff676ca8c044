//! The scene tree: finding nodes, spawning and freeing them, and the calls that are counted or that do no harm.

use super::frame::SWITCHES;
use super::nodes::WINDOW;
use super::properties::POSITION;
use super::survey::names_in;
use super::values::{label_of, real, shaped, vector};
use super::{Godot, input};
use crate::script::host::display::Aspect;
use crate::script::machine::{Assumed, Call, Machine};
use crate::script::syntax::{Action, Statement};
use crate::script::value::{Object, Shape, Value};
use crate::script::walk::Node;
use crate::script::words::{has_word, is_among};
use crate::text::msg;
use std::rc::Rc;

pub const TREE: &str = "get_tree()";
/// The end of the slowest machine's, in seconds.
const FIRST_FRAME: f64 = 0.034;
const HARMLESS: &str = "add_child remove_child add_sibling add_to_group remove_from_group show hide set_text \
    set_visible set_deferred set_as_toplevel set_as_top_level set_input_as_handled quit reload_current_scene \
    change_scene change_scene_to_file change_scene_to_packed travel force_raycast_update grab_focus make_current \
    set_flip_h set_flip_v set_animation set_multiplayer_authority orthonormalize reset_physics_interpolation \
    set_shader_parameter set_shader_param set_meta set_paused set_pause \
    set_target_position set_target_location set_floor_stop_on_slope_enabled set_max_slides set_floor_max_angle";

impl Godot {
    pub(super) fn get_scene(&self, machine: &mut Machine, target: &Value, name: &str) -> Option<Value> {
        let mut named = |path: &str| Some(Value::Object(self.named(machine, path, "Node")));
        match name {
            "owner" => named("owner"),
            "playing" => {
                let until = target.object()?.get("$plays_until");
                Some(Value::Bool(matches!(until, Some(Value::Number(end, _)) if machine.now() < end)))
            }
            "root" | "current_scene" if label_of(target) == TREE => named(name),
            "paused" if label_of(target) == TREE => Some(Value::Bool(false)),
            // That of the body state which `_integrate_forces` is given.
            "step" if self.clock.is_in_step.get() && target.object()?.class.is_some() => {
                Some(real(self.clock.step_delta()))
            }
            _ if super::signals::is_clocked(name) || name == "finished" || name.starts_with("tween_") => {
                self.signal(machine, target, name).map(Value::Object)
            }
            _ => None,
        }
    }

    pub(super) fn call_scene(
        &self,
        machine: &mut Machine,
        target: &Value,
        method: &str,
        call: &Call,
    ) -> Option<Value> {
        let (arguments, first) = (&call.arguments[..], call.arguments.first());
        let kind = call.types.first().map_or("Node", |kind| &kind.name);
        let mut named = |path: &str| Value::Object(self.named(machine, path, kind));
        Some(match method {
            "get_node" | "get_node_or_null" | "find_child" | "find_node" | "get_first_node_in_group" => {
                named(first?.word().unwrap_or("node"))
            }
            "get_parent" => named(".."),
            "get_child" | "get_camera_2d" | "get_camera_3d" | "get_camera" => named(&method[4..]),
            "get_nodes_in_group" => Value::list(vec![named(first?.word()?)]),
            "get_children" => Value::list(vec![named("child"), named("child2")]),
            "get_tree" => named(TREE),
            "get_viewport" | "get_window" | "get_viewport_rect" | "get_visible_rect" => {
                let window = self.named(
                    machine,
                    if method.ends_with("rect") { "rect" } else { "viewport" },
                    "Control",
                );
                window.set("$size", shaped(Shape::Two, WINDOW));
                window.set("$position", Value::vector(Shape::Two, [0.0; 4]));
                window.set("end", shaped(Shape::Two, WINDOW));
                Value::Object(window)
            }
            // The path leads straight to where it ends.
            "get_next_path_position" | "get_next_location" => {
                let goal = self.named(machine, "path", "Node");
                shaped(self.shape(&goal), self.vector(&goal, POSITION))
            }
            "get_global_mouse_position" | "get_mouse_position" => shaped(Shape::Two, input::pointer(machine)),
            "get_local_mouse_position" => {
                let pointer = shaped(Shape::Two, input::pointer(machine));
                return self.call_spatial(machine, target, "to_local", &[pointer]);
            }
            "get_process_delta_time" => real(self.clock.frame_delta()),
            "get_physics_process_delta_time" => real(self.clock.step_delta()),
            "is_playing" => return self.get_scene(machine, target, "playing"),
            "has_method" | "is_in_group" => Value::Unknown,
            "has_node" | "is_inside_tree" | "is_multiplayer_authority" | "is_network_master" => {
                Value::Bool(true)
            }
            "is_navigation_finished" | "is_queued_for_deletion" => Value::Bool(false),
            "instantiate" | "instance" | "duplicate" => {
                self.count(machine, &format!("{}.{}()", label_of(target), call.method), 1.0);
                let copy = machine.new_object(kind, "");
                copy.set("$copy", Value::Bool(true));
                Value::Object(copy)
            }
            "queue_free" | "free" => {
                let node = self.node(machine, target)?;
                if node.class.is_some() && self.spare(machine) {
                    return Some(Value::Null);
                }
                // A node is freed once, however often the script asks.
                if !node.has("$freed") && node.class.is_some() {
                    self.count(machine, &format!("{}()", call.method), 1.0);
                }
                node.set("$freed", Value::Bool(true));
                Value::Null
            }
            "play" | "play_backwards" => {
                let node = self.node(machine, target)?;
                self.play(machine, &node, call.method);
                Value::Null
            }
            "queue_redraw" | "update" if arguments.is_empty() => {
                target.object().filter(|node| node.class.is_some())?.set("$redraws", Value::Bool(true));
                Value::Null
            }
            "call" | "call_deferred" | "rpc" => {
                let method = first?.word()?;
                let own = machine.call_method(target, method, arguments[1..].to_vec());
                own.or_else(|| is_among(method, HARMLESS).then_some(Value::Null))?
            }
            "set" => {
                machine.set(target, first?.word()?, arguments.get(1)?.clone());
                Value::Null
            }
            _ if method.starts_with("draw_") => {
                let place = arguments
                    .iter()
                    .rfind(|value| matches!(value, Value::Vector(own) if own.shape == Shape::Two));
                let [x, y, _] = vector(machine, place).0.map(f64::from);
                self.display.borrow_mut().draw(machine, call.method, [(Aspect::X, x), (Aspect::Y, y)]);
                Value::Null
            }
            _ if is_among(method, HARMLESS) => Value::Null,
            _ if is_harm(method) => {
                // Damage by the second is right in every frame, so it is the amounts that add up.
                let amount =
                    arguments.iter().find(|value| matches!(value, Value::Number(..) | Value::Unknown));
                let amount = amount.map_or(1.0, |amount| machine.number(amount).unwrap_or(f64::NAN));
                self.count(machine, &format!("{}()", call.method), amount);
                Value::Null
            }
            _ => {
                let (_, switch) = SWITCHES.iter().find(|(setter, _)| *setter == method)?;
                target.object()?.set(switch, Value::Bool(machine.truth(first?) != Some(false)));
                Value::Null
            }
        })
    }

    /// The scene is made up, so a node must not be freed for where it is, nor for any reason in its first frame.
    /// Gives whether such a condition is about to free it. That is then held the other way from now on.
    fn spare(&self, machine: &mut Machine) -> bool {
        let (script, at) = (machine.script.clone(), machine.span.start);
        let guards = script.nodes().filter_map(|node| match node {
            Node::Statement(Statement { action: Action::If(test, then, _), span }) if span.contains(&at) => {
                Some((test, !then.span.contains(&at)))
            }
            _ => None,
        });
        let Some((test, way)) = guards.last() else { return false };
        let mut names = names_in(test);
        let is_about_place =
            names.any(|name| has_word(name, &["position", "distance", "origin", "translation"]));
        if (machine.now() > FIRST_FRAME && !is_about_place)
            || machine.forced.contains(&(test.span.start, way))
        {
            return false;
        }
        machine.forced.push((test.span.start, way));
        machine.assume("$spared", Assumed::Other(msg!("check-godot-spared")));
        true
    }

    pub(super) fn count(&self, machine: &mut Machine, name: &str, amount: f64) {
        let (name, mut display) = (name.trim_start_matches('.'), self.display.borrow_mut());
        display.count(machine, name, amount);
        if let Some(reading) = display.readings.iter_mut().find(|reading| *reading.name == *name) {
            reading.is_stepped |= self.clock.is_in_step.get();
        }
    }

    /// Only the first time counts. A sound or an animation is often started anew in every frame, and that does no harm.
    fn play(&self, machine: &mut Machine, node: &Rc<Object>, method: &str) {
        if !node.has("$plays_until") && !node.label.borrow().is_empty() {
            self.count(machine, &format!("{}.{method}()", node.label.borrow()), 1.0);
        }
        node.set("$plays_until", Value::double(machine.now() + super::signals::UNSEEN_WAIT));
    }
}

/// A method of another file whose name says that it takes or gives health or points.
fn is_harm(method: &str) -> bool {
    let is_question = ["get", "can", "is", "has", "set", "calc", "check", "update", "show"]
        .iter()
        .any(|verb| method.starts_with(verb));
    !is_question
        && (has_word(method, &["damage", "hurt", "addscore", "addpoint", "takehit"]) || method == "heal")
}
