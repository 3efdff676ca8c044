//! The page's elements and their styles, also through jQuery. The page is not here, so any element is found.

use super::builtins::{beginning, numbers_in};
use super::clock::Task;
use super::drawing::{LABEL, RADIANS, SCALE, shown, shown_number};
use super::{Browser, Role, field, known, number, text, whole};
use crate::script::host::display::Aspect;
use crate::script::machine::Machine;
use crate::script::syntax::Name;
use crate::script::value::{Object, Value};
use crate::script::words::{has_word, is_among, last_word};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const MOST_FOUND: usize = 100;
/// In pixels, of a picture or an element that is not here.
pub const USUAL_SIZE: f64 = 32.0;
/// In pixels, from the page's edge to an element that a style sheet places.
const USUAL_OFFSET: f64 = 100.0;
/// On an element: how much further to the right it is.
const APART: &str = "$apart";
/// They change nothing that is graded.
const IDLE: &str = "setAttribute removeAttribute focus blur remove removeChild play pause alert preventDefault \
                    addClass removeClass show hide";

#[derive(Default)]
pub struct Elements {
    found: RefCell<Vec<(Name, Rc<Object>)>>,
    /// How many have been asked for their bounds.
    measured: Cell<u32>,
}

fn is_large(element: &Object) -> bool {
    element.has("$context")
        || has_word(&element.label.borrow(), &["canvas", "game", "contain", "board", "body"])
}

fn style_aspect(property: &str) -> Option<Aspect> {
    let place = |name| Aspect { name, ..Aspect::X };
    // A custom property is mostly named after the one that a style sheet gives it to.
    Some(match property.trim_start_matches("--") {
        _ if property == "--position" => place("position"),
        "left" | "marginLeft" | "x" | "cx" => place("left"),
        "top" | "marginTop" | "y" | "cy" => place("top"),
        "right" => place("right"),
        "bottom" => place("bottom"),
        "backgroundPosition" | "backgroundPositionX" | "backgroundPositionY" => place("background"),
        "width" => Aspect::WIDTH,
        "height" => Aspect::HEIGHT,
        "opacity" => Aspect::ALPHA,
        "rotate" => Aspect::ROTATION,
        "scale" | "fontSize" => SCALE,
        _ => return None,
    })
}

/// What a function in a `transform` shows, with each of its numbers.
fn transform_aspects(function: &str) -> &'static [Aspect] {
    match function.trim() {
        "translateY" => &[Aspect::Y],
        name if name.starts_with("translate") => &[Aspect::X, Aspect::Y],
        name if name.starts_with("rotate") => const { &[Aspect { name: "angle", ..RADIANS }] },
        name if name.starts_with("scale") => &[SCALE],
        _ => &[],
    }
}

/// An unseen thing with one of these in its name has the canvas's size.
const SCREENS: &[&str] =
    &["canvas", "screen", "game", "config", "scale", "documentelement", "board", "display", "view"];

impl Browser {
    /// The same selector always gives the same element.
    pub(super) fn element(&self, machine: &mut Machine, selector: &str) -> Value {
        let name = beginning(selector).trim_start_matches(['#', '.']);
        let mut found = self.elements.found.borrow_mut();
        if let Some((_, element)) = found.iter().find(|(known, _)| **known == *name) {
            return Value::Object(element.clone());
        }
        let element = Role::Element.make(machine, name);
        if found.len() < MOST_FOUND {
            found.push((name.into(), element.clone()));
        }
        Value::Object(element)
    }

    /// A style or a context, which is made when it is first asked for.
    fn part(&self, machine: &mut Machine, element: &Rc<Object>, role: Role) -> Rc<Object> {
        if let Some(Value::Object(part)) = element.get(role.kind()) {
            return part;
        }
        let part = role.make(machine, "");
        part.set("canvas", Value::Object(element.clone()));
        element.set(role.kind(), Value::Object(part.clone()));
        part
    }

    pub(super) fn get_of_element(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        name: &str,
    ) -> Option<Value> {
        if Role::of(object) == Some(Role::Style) {
            return Some(style_aspect(name).map_or(text(""), |_| text(&format!("{USUAL_OFFSET}px"))));
        }
        let is_large = is_large(object);
        let size = if is_large { self.canvas_size() } else { [USUAL_SIZE; 2] };
        let mut styled = |property: &str, usual: f64| {
            let own = self.part(machine, object, Role::Style).get(property);
            known(own.map_or(usual, |value| shown_number(&value)))
        };
        let offset = if is_large { 0.0 } else { USUAL_OFFSET };
        let left = offset + field(object, APART, 0.0);
        Some(match name {
            "width" | "clientWidth" | "offsetWidth" | "naturalWidth" => {
                styled("width", field(object, "width", size[0]))
            }
            "height" | "clientHeight" | "offsetHeight" | "naturalHeight" => {
                styled("height", field(object, "height", size[1]))
            }
            "offsetLeft" => styled("left", left),
            "offsetTop" => styled("top", offset),
            "style" => Value::Object(self.part(machine, object, Role::Style)),
            "complete" => Value::Bool(true),
            "0" | "current" => Value::Object(object.clone()),
            _ => return None,
        })
    }

    pub(super) fn set_of_element(
        &self,
        machine: &mut Machine,
        object: &Rc<Object>,
        role: Role,
        name: &str,
        value: &Value,
    ) {
        let aspect = match (role, name) {
            (Role::Style, _) => {
                let owner = object.get("canvas").and_then(|own| Some(own.object()?.label.borrow().clone()));
                return self.show_style(machine, &owner.unwrap_or_default(), name, value);
            }
            (Role::Element, "innerHTML" | "innerText" | "textContent" | "value") => LABEL,
            (Role::Context, "globalAlpha") => Aspect::ALPHA,
            _ => return,
        };
        let name = || if role == Role::Context { "canvas".into() } else { object.label.borrow().clone() };
        self.screen.draw(machine, name, &mut shown(aspect, value).into_iter());
    }

    pub(super) fn show_style(&self, machine: &mut Machine, owner: &str, property: &str, value: &Value) {
        let name = || if owner.is_empty() { "element".into() } else { owner.into() };
        if let ("transform" | "webkitTransform", Value::Text(functions)) = (property, value) {
            let calls = beginning(functions).split(')').filter_map(|call| call.split_once('('));
            let mut numbers = calls.flat_map(|(function, inside)| {
                transform_aspects(function).iter().copied().zip(numbers_in(inside))
            });
            self.screen.draw(machine, name, &mut numbers);
        } else if let Some(aspect) = style_aspect(property) {
            self.screen.draw(machine, name, &mut [(aspect, shown_number(value))].into_iter());
        }
    }

    pub(super) fn call_style(
        &self,
        machine: &mut Machine,
        style: &Value,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        match (method, arguments) {
            ("getPropertyValue", [Value::Text(property)]) => Some(machine.get(style, property)),
            ("setProperty", [Value::Text(property), value, ..]) => {
                machine.set(style, property, value.clone());
                Some(Value::Null)
            }
            _ => None,
        }
    }

    /// A method of the window, the document or an element.
    pub(super) fn call_page(
        &self,
        machine: &mut Machine,
        target: &Value,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let element = target.object().filter(|object| Role::of(object) == Some(Role::Element));
        let selector = || arguments.first().and_then(Value::word).unwrap_or("element");
        Some(match (method, arguments) {
            (
                "addEventListener" | "on" | "bind",
                [Value::Text(events), .., callback @ Value::Function(_)],
            )
            | ("addEventListener", [Value::Text(events), callback, _]) => {
                for event in events.split(' ').take(4) {
                    self.listen(target, event, callback, None, None);
                }
                target.clone()
            }
            ("removeEventListener", [Value::Text(event), callback, ..]) => {
                self.stop_listening(target, event, callback);
                Value::Null
            }
            ("$" | "jQuery" | "useEffect", [callback @ Value::Function(_), ..]) => {
                self.clock.soon(Task::new(callback, Vec::new()));
                Value::Null
            }
            ("$" | "jQuery", [own @ Value::Object(_)]) => own.clone(),
            ("useRef", [Value::Null] | []) => self.element(machine, "canvas"),
            ("useState", [first]) => Value::list(vec![first.clone(), Value::Null]),
            ("useRef", [first]) => {
                let holder = Role::Literal.make(machine, "");
                holder.set("current", first.clone());
                Value::Object(holder)
            }
            ("getElementById" | "querySelector" | "$" | "jQuery", [_, ..]) => {
                self.element(machine, selector())
            }
            ("querySelectorAll" | "getElementsByClassName" | "getElementsByTagName", _) => {
                Value::list(vec![self.element(machine, selector())])
            }
            ("createElement" | "createElementNS" | "cloneNode", _) => {
                Value::Object(Role::Element.make(machine, ""))
            }
            ("getContext", _) => {
                let canvas = element.cloned().unwrap_or_else(|| Role::Element.make(machine, "canvas"));
                Value::Object(self.part(machine, &canvas, Role::Context))
            }
            ("getComputedStyle", [own, ..]) => machine.get(own, "style"),
            ("getBoundingClientRect" | "position" | "offset", []) => self.bounds(machine, element?),
            ("appendChild" | "append" | "prepend", [child]) => {
                // A page that is emptied and built again in each frame gains nothing.
                if !machine.mentions("innerHTML")
                    && !machine.mentions("replaceChildren")
                    && !machine.mentions("firstChild")
                {
                    let is_emptied = machine.mentions("remove") || machine.mentions("removeChild");
                    self.screen.count_new(machine, &format!("{method}()"), child, is_emptied);
                }
                Value::Null
            }
            ("setAnimationLoop", [callback]) => {
                self.clock.set_loop(machine, Task::new(callback, Vec::new()), false);
                Value::Null
            }
            _ => return self.call_element(machine, element, method, arguments),
        })
    }

    /// jQuery's methods, and those that do nothing.
    fn call_element(
        &self,
        machine: &mut Machine,
        element: Option<&Rc<Object>>,
        method: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let Some(element) = element else { return (method == "alert").then_some(Value::Null) };
        let (target, style) =
            (Value::Object(element.clone()), Value::Object(self.part(machine, element, Role::Style)));
        match (method, arguments) {
            ("css" | "getAttribute" | "attr", [Value::Text(property)])
                if method == "css" || style_aspect(property).is_some() =>
            {
                let value = machine.get(&style, property);
                return Some(if method == "css" { value } else { known(shown_number(&value)) });
            }
            ("css" | "setAttribute" | "attr", [Value::Text(property), value]) => {
                machine.set(&style, property, value.clone())
            }
            ("css", [Value::Object(properties)]) => {
                let properties = properties.fields.borrow().to_vec();
                for (property, value) in properties {
                    machine.set(&style, &property, value);
                }
            }
            ("width" | "height", []) => return Some(machine.get(&target, method)),
            ("get", [_]) => {}
            ("text" | "html", [value]) => machine.set(&target, "textContent", value.clone()),
            ("mousePressed" | "mouseClicked", [callback]) => {
                _ = self.listen(&target, "click", callback, None, None)
            }
            (event, [callback @ Value::Function(_)]) if self.listen(&target, event, callback, None, None) => {
            }
            _ if is_among(method, IDLE) => {}
            _ => return None,
        }
        Some(target)
    }

    fn bounds(&self, machine: &mut Machine, element: &Rc<Object>) -> Value {
        // Elements in one place would collide at once.
        if !is_large(element) && !element.has(APART) {
            let rank = self.elements.measured.replace(self.elements.measured.get() + 1);
            element.set(APART, known(f64::from(rank) * 2.0 * USUAL_OFFSET));
        }
        let (bounds, element) = (Role::Literal.make(machine, ""), Value::Object(element.clone()));
        let sides =
            [["offsetLeft", "width", "x", "left", "right"], ["offsetTop", "height", "y", "top", "bottom"]];
        for [offset, size, axis, near, far] in sides {
            let [start, length] = [offset, size].map(|name| {
                let value = machine.get(&element, name);
                number(machine, &value)
            });
            for (name, value) in [(size, length), (axis, start), (near, start), (far, start + length)] {
                bounds.set(name, known(value));
            }
        }
        Value::Object(bounds)
    }

    /// A member of a name that the script does not declare.
    pub(super) fn get_unseen(&self, machine: &mut Machine, path: &str, name: &str) -> Option<Value> {
        let owner = last_word(path);
        let is_screen = || has_word(owner, SCREENS) && !has_word(owner, &["obj"]);
        match (owner, name) {
            ("document", "body") => Some(self.element(machine, "body")),
            ("document", "readyState") => Some(text("complete")),
            ("document", "hidden") => Some(Value::Bool(false)),
            ("Math" | "Number", _) => super::builtins::constant(name),
            (_, "width" | "clientWidth") if is_screen() => Some(whole(self.canvas_size()[0])),
            (_, "height" | "clientHeight") if is_screen() => Some(whole(self.canvas_size()[1])),
            _ if super::stand_ins::canvas_side(name).is_some() => self.assume_place(machine, name),
            _ => self.get_of_phaser(machine, owner, name).or_else(|| self.unseen_time(name)),
        }
    }
}
