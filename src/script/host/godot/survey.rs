//! What the text of a script tells of its scene, which is missing.

use super::input;
use crate::script::language::Language;
use crate::script::syntax::{Expression, Form, Function, Name, Script};
use crate::script::value::Shape;
use crate::script::walk::{Node, walk};
use crate::script::words::{has_word, is_among};
use rustc_hash::FxHashSet;
use std::borrow::Cow;

/// Of keys, and of properties that are set.
const MOST_OF_A_KIND: usize = 32;
/// So many parts of an expression are looked at.
const MOST_PARTS: usize = 100;
const CLASSES_OF_GODOT_3: &str =
    "KinematicBody KinematicBody2D Spatial RigidBody Sprite AnimatedSprite Camera Area";
const WORDS_OF_GODOT_3: &str = "linear_interpolate deg2rad rad2deg rand_range instance add_central_force add_force \
                                applied_force applied_torque add_torque xform translation scancode clamped";
const OLD_3D_CLASSES: &str =
    "KinematicBody Spatial RigidBody StaticBody Camera Area MeshInstance SpringArm VehicleBody";

#[derive(Default)]
pub struct Survey {
    pub is_c_sharp: bool,
    pub is_godot_3: bool,
    pub is_3d: bool,
    /// Without a word such as "jump", a body is taken to be seen from above, or in space.
    pub has_gravity: bool,
    /// The names and members in its expressions, as GDScript spells them.
    words: FxHashSet<Name>,
    pub texts: FxHashSet<Name>,
    /// The keys and actions that it may wait for as events.
    pub keys: Vec<Name>,
    /// Each member that it assigns to, with its owner.
    pub assigned: Vec<(Owner, Name)>,
    /// Those of them that it blends toward some goal.
    pub blended: Vec<(Owner, Name)>,
    /// Whether it builds a speed on its last value, other than the speed of a fall.
    pub blends_speed: bool,
    /// All names that it assigns to, and those of the numbers that it jumps with, each with whether it is negated.
    pub set: FxHashSet<Name>,
    pub jumps: Vec<(Name, bool)>,
    /// The paths that it gives to `get_node`.
    pub paths: Vec<Name>,
}

#[derive(Clone, PartialEq)]
pub enum Owner {
    This,
    Field(Name),
    Path(Name),
    Other,
}

/// `move_and_slide` for `MoveAndSlide`. A name that is not in PascalCase stays as it is.
pub fn snake_case(name: &str) -> Cow<'_, str> {
    if !name.trim_start_matches('_').starts_with(char::is_uppercase) {
        return name.into();
    }
    let (mut spelled, mut last) = (String::with_capacity(name.len() + 4), '_');
    for letter in name.chars() {
        if (letter.is_ascii_uppercase() || letter.is_ascii_digit()) && last.is_ascii_lowercase() {
            spelled.push('_');
        }
        spelled.push(letter.to_ascii_lowercase());
        last = letter;
    }
    spelled.into()
}

/// `None` if the class does not tell.
pub fn is_3d_class(class: &str) -> Option<bool> {
    let is_3d = class.ends_with("3D") || is_among(class, OLD_3D_CLASSES);
    let is_2d = class.ends_with("2D") || is_among(class, "Sprite Control Label TextureRect ColorRect");
    (is_3d || is_2d).then_some(is_3d)
}

pub fn is_input_callback(function: &Function) -> bool {
    input::CALLBACKS.contains(&&*snake_case(&function.name))
}

/// The text that a call is given first, with the method's name.
fn text_call(expression: &Expression) -> Option<(Cow<'_, str>, &Name)> {
    let Form::Call { callee, arguments, .. } = &expression.form else { return None };
    let Form::Text(text) = &arguments.first()?.value.form else { return None };
    Some((snake_case(callee.last_name()?), text))
}

pub fn names_in(expression: &Expression) -> impl Iterator<Item = &Name> {
    walk([Node::Expression(expression)]).take(MOST_PARTS).filter_map(|node| node.expression()?.last_name())
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.len() < MOST_OF_A_KIND && !list.contains(&item) {
        list.push(item);
    }
}

impl Survey {
    pub fn of(script: &Script) -> Self {
        let mut survey = Self { is_c_sharp: script.language == Language::CFamily, ..Self::default() };
        let mut functions = Vec::new();
        for node in script.nodes() {
            match node {
                Node::Function(function) => functions.push(function),
                Node::Expression(expression) => survey.add_expression(expression),
                Node::Class(_) | Node::Statement(_) => {}
            }
        }
        survey.add_keys(&functions);
        let classes = || [&script.loose].into_iter().chain(&script.classes);
        let bases = || classes().flat_map(|class| &class.bases);
        survey.is_godot_3 =
            bases().any(|base| is_among(base, CLASSES_OF_GODOT_3)) || survey.mentions_any(WORDS_OF_GODOT_3);
        survey.is_3d = bases().find_map(|base| is_3d_class(base)).unwrap_or_else(|| {
            survey.mentions_any("Vector3 vector_3 basis rotate_x rotate_y rotate_z translation")
        });
        let mut names = survey.words.iter().chain(&survey.texts).chain(functions.iter().map(|own| &own.name));
        survey.has_gravity = names.any(|name| has_word(name, &["jump", "gravity", "fall", "flap", "floor"]));
        survey
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.words.contains(word)
    }

    pub fn mentions_any(&self, words: &str) -> bool {
        words.split(' ').any(|word| self.mentions(word))
    }

    pub fn shape(&self) -> Shape {
        if self.is_3d { Shape::Three } else { Shape::Two }
    }

    fn spelled(&self, name: &Name) -> Name {
        if self.is_c_sharp { snake_case(name).into() } else { name.clone() }
    }

    fn add_expression(&mut self, expression: &Expression) {
        match &expression.form {
            Form::Name(name) | Form::Member(_, name) => _ = self.words.insert(self.spelled(name)),
            Form::New { kind, .. } => _ = self.words.insert(self.spelled(&kind.name)),
            Form::Text(text) => _ = self.texts.insert(text.clone()),
            Form::Assign { target, operator, value, .. } => {
                self.add_target(target, value);
                self.add_speed(target, operator.is_some(), value);
            }
            _ => {}
        }
        if let Some((method, path)) = text_call(expression)
            && method == "get_node"
        {
            add(&mut self.paths, path.clone());
        }
    }

    fn add_target(&mut self, target: &Expression, value: &Expression) {
        let (owner, name) = match &target.form {
            Form::Member(inner, part) if part.len() == 1 => return self.add_target(inner, value),
            Form::Name(name) => (Owner::This, name),
            Form::Member(inner, name) => match (&inner.form, text_call(inner)) {
                (Form::Name(owner), _) if &**owner == "this" => (Owner::This, name),
                (Form::Name(owner), _) => (Owner::Field(owner.clone()), name),
                (_, Some((method, path))) if method == "get_node" => (Owner::Path(path.clone()), name),
                _ => (Owner::Other, name),
            },
            _ => return,
        };
        let spelled = self.spelled(name);
        self.set.insert(name.clone());
        if super::properties::property(&spelled).is_none() {
            return;
        }
        let words = || names_in(value);
        if words().any(|word| word == name)
            && words().any(|word| has_word(word, &["lerp", "interpolate", "toward"]))
        {
            add(&mut self.blended, (owner.clone(), spelled.clone()));
        }
        add(&mut self.assigned, (owner, spelled));
    }

    fn add_speed(&mut self, target: &Expression, builds_up: bool, value: &Expression) {
        let Some(name) = names_in(target).find(|name| has_word(name, &["vel", "motion", "speed"])) else {
            return;
        };
        if !target.last_name().is_some_and(|part| part.eq_ignore_ascii_case("y")) {
            let only_slides = names_in(value).any(|other| has_word(other, &["moveandslide"]));
            self.blends_speed |= builds_up || (names_in(value).any(|other| other == name) && !only_slides);
        } else if let Some(jump) =
            names_in(value).find(|name| has_word(name, &["jump"])).filter(|_| !builds_up)
        {
            let mut parts = walk([Node::Expression(value)]).filter_map(Node::expression);
            add(&mut self.jumps, (jump.clone(), parts.any(|part| matches!(part.form, Form::Unary(..)))));
        }
    }

    /// An input callback runs only once its key is pressed, so the player cannot learn of the key by running it.
    fn add_keys(&mut self, functions: &[&Function]) {
        let takes_event = |function: &Function| {
            let mut parameters = function.parameters.iter();
            parameters.any(|own| has_word(&own.name, &["event"]) || own.kind.name.starts_with("InputEvent"))
        };
        let listeners = functions.iter().filter(|own| is_input_callback(own) || takes_event(own));
        for expression in walk(listeners.map(|own| Node::Function(own))).filter_map(Node::expression) {
            let key = match (&expression.form, text_call(expression)) {
                (_, Some((method, action))) if method.contains("action") => Some(action.to_lowercase()),
                (Form::Name(name), _) => input::key_of_constant(name),
                (Form::Member(owner, name), _) => {
                    owner.last_name().and_then(|class| input::key_of_member(class, &snake_case(name)))
                }
                (Form::Text(class), _) if input::is_pointer_class(class) => Some(input::LEFT_BUTTON.into()),
                _ => None,
            };
            if let Some(key) = key {
                add(&mut self.keys, key.into());
            }
        }
    }
}
