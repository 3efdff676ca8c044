//! Dotted names that are not the rule's own: Unity's, as `unity.cs` defines them, and the keys.

use super::builtin::maths_function;
use super::expression::unknown_member;
use super::helper::overload;
use super::{Checked, Checker, suggest};
use crate::rule::syntax::{self, Function, Name, Tree, Type};
use crate::rule::typed::{Edge, Expression, Form, Key, Role, Statement};
use crate::rule::{Remark, Span, parser};
use crate::text::{Message, excerpt, msg};
use std::sync::LazyLock;

/// Every test of a Unity script fails if this does not parse.
static UNITY: LazyLock<Tree<'static>> = LazyLock::new(|| parser::parse(include_str!("unity.cs")));

/// What to write in the place of something that an engine has and a rule lacks.
fn advice(object: &str) -> Option<Message> {
    match object {
        "transform" | "CharacterController" => Some(msg!("advice-transform")),
        "Rigidbody" | "Rigidbody2D" => Some(msg!("advice-rigidbody")),
        "Physics" | "Physics2D" | "Collider" | "Collider2D" | "BoxCollider2D" => Some(msg!("advice-ground")),
        "Transform" | "GameObject" | "gameObject" | "Camera" => Some(msg!("advice-other-object")),
        "Input" | "Gdx" | "Keyboard" => Some(msg!("advice-input")),
        "Random" => Some(msg!("advice-random")),
        "Time" => Some(msg!("advice-time")),
        "Vector2" | "Vector3" | "Quaternion" | "Mathf" | "Space" => Some(msg!("advice-maths")),
        _ => None,
    }
}

fn key_named(label: &str) -> Option<Key> {
    match &*label.to_lowercase() {
        "space" | "jump" | "fire1" | "mouse0" => Some(Key::Press),
        "a" | "left" | "leftarrow" => Some(Key::Left),
        "d" | "right" | "rightarrow" => Some(Key::Right),
        "w" | "up" | "uparrow" => Some(Key::Up),
        "s" | "down" | "downarrow" => Some(Key::Down),
        _ => None,
    }
}

fn spelled(object: &str, member: &str) -> String {
    let member = match member {
        "localPosition" => "position",
        "localEulerAngles" => "eulerAngles",
        same => same,
    };
    format!("{object}_{member}")
}

impl<'a> Checker<'a> {
    /// Those that a plain name can call.
    pub(super) fn functions(&self) -> &'a [Function<'a>] {
        if self.inlining.site.is_some() { &UNITY.functions } else { &self.tree.functions }
    }

    /// The engine's object that an expression names, if it does.
    fn object(&self, expression: &syntax::Expression<'a>) -> Option<&'a str> {
        match &expression.form {
            syntax::Form::Variable("Math" | "MathF" | "Mathf" | "MathUtils") => Some("Mathf"),
            syntax::Form::Variable(name) if advice(name).is_some() && self.binding(name).is_none() => {
                Some(name)
            }
            syntax::Form::Member(owner, member)
                if member.text == "input" && self.object(owner) == Some("Gdx") =>
            {
                Some("Input")
            }
            _ => None,
        }
    }

    fn in_unity<T>(&mut self, at: &Span, inside: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let site = self.place_of(at);
        let (outer, frame) = (self.inlining.site.replace(site), self.inlining.frame);
        self.inlining.frame = self.bindings.len();
        let checked = inside(self)?;
        (self.inlining.site, self.inlining.frame) = (outer, frame);
        Ok(checked)
    }

    fn lacks(&self, object: &str, member: &Name, at: &Span) -> Remark {
        let globals = UNITY.globals.iter().filter_map(declared).map(|(_, name, _)| name);
        let names = globals.chain(UNITY.functions.iter().map(|function| function.name.text));
        let members = names.filter_map(|name| name.strip_prefix(object)?.strip_prefix('_'));
        let unknown = msg!("rule-no-engine", name = excerpt(&format!("{object}.{}", member.text)));
        let advised = || {
            msg!(
                "rule-advised",
                unknown = unknown.clone(),
                advice = advice(object).unwrap_or(msg!("advice-maths"))
            )
        };
        Remark::new(at, suggest(member.text, members, &unknown).unwrap_or_else(advised))
    }

    /// One of Unity's variables, which the rule gets when it first names it, or a property.
    pub(super) fn engine_property(&mut self, name: &str, at: &Span) -> Checked<Option<Expression>> {
        if name == "turns" {
            return Ok(Some(self.node(Type::Bool, Form::Literal(self.tree.turns.into()), at)));
        }
        let Some((kind, _, (variable, first))) =
            UNITY.globals.iter().filter_map(declared).find(|global| global.1 == name)
        else {
            let property =
                overload(&UNITY.functions, name, &[]).filter(|function| function.parameters.is_empty());
            return property.map(|_| self.engine_value(name, Vec::new(), at)).transpose();
        };
        let dotted = name.replace('_', ".");
        if let Some(id) = self.script.variables.iter().position(|known| known.name == dotted) {
            return Ok(Some(self.read(id, at)));
        }
        let value = self.in_unity(at, |checker| checker.first_value(kind, variable, first.as_ref()))?;
        let id = self.add_variable(&dotted, value.kind, Role::Global);
        self.script.globals.insert(0, Statement::Declare(id, value));
        Ok(Some(self.read(id, at)))
    }

    /// Calls a function that `unity.cs` is known to have.
    pub(super) fn engine_value(
        &mut self,
        name: &str,
        values: Vec<Expression>,
        at: &Span,
    ) -> Checked<Expression> {
        let missing = || Remark::new(at, msg!("rule-no-engine", name = name));
        let function = overload(&UNITY.functions, name, &values).ok_or_else(missing)?;
        self.in_unity(at, |checker| checker.inline_value(function, values, at))
    }

    fn engine_statements(
        &mut self,
        name: &str,
        arguments: &'a [syntax::Expression<'a>],
        at: &Span,
    ) -> Checked<Option<Statement>> {
        if overload(&UNITY.functions, name, &[]).is_none_or(|function| function.gives.is_some()) {
            return Ok(None);
        }
        let values = self.arguments(arguments)?;
        let function = overload(&UNITY.functions, name, &values);
        function
            .map(|function| self.in_unity(at, |checker| checker.inline_statements(function, values, at)))
            .transpose()
    }

    /// `None` if it is a member of an ordinary value.
    pub(super) fn engine_member(
        &mut self,
        expression: &syntax::Expression<'a>,
    ) -> Checked<Option<Expression>> {
        let syntax::Form::Member(owner, member) = &expression.form else { return Ok(None) };
        let Some(object) = self.object(owner) else { return Ok(None) };
        let found = self.engine_property(&spelled(object, member.text), &expression.span)?;
        found.map(Some).ok_or_else(|| self.lacks(object, member, &expression.span))
    }

    /// `None` if the target is no property with a setter.
    pub(super) fn engine_setter(
        &mut self,
        target: &syntax::Expression<'a>,
        value: &'a syntax::Expression<'a>,
        at: &Span,
    ) -> Checked<Option<Statement>> {
        let syntax::Form::Member(owner, member) = &target.form else { return Ok(None) };
        let Some(object) = self.object(owner) else { return Ok(None) };
        self.engine_statements(
            &format!("set_{}", spelled(object, member.text)),
            std::slice::from_ref(value),
            at,
        )
    }

    /// `None` if it is no method that does something.
    pub(super) fn method_statement(
        &mut self,
        owner: &'a syntax::Expression<'a>,
        name: &Name,
        arguments: &'a [syntax::Expression<'a>],
        at: &Span,
    ) -> Checked<Option<Statement>> {
        if let Some(object) = self.object(owner) {
            return self.engine_statements(&spelled(object, name.text), arguments, at);
        }
        if name.text != "Normalize" || !arguments.is_empty() {
            return Ok(None);
        }
        let vector = self.expression(owner)?;
        let normalized =
            self.member(vector.clone(), &Name { text: "normalized", span: name.span.clone() })?;
        self.store(&vector, normalized, at).map(Some)
    }

    pub(super) fn method(
        &mut self,
        owner: &'a syntax::Expression<'a>,
        name: &Name,
        arguments: &'a [syntax::Expression<'a>],
        at: &Span,
    ) -> Checked<Expression> {
        let Some(object) = self.object(owner) else {
            return Err(unknown_member(self.expression(owner)?.kind, name));
        };
        let function = spelled(object, name.text);
        match (&*function, arguments) {
            (_, [label]) if object == "Input" => self.input(name, label, at),
            // What is probed from, and which layers, make no difference on flat ground.
            ("Physics_CheckSphere" | "Physics2D_OverlapCircle", [_, reach, ..]) => {
                let reach = self.expression(reach)?;
                self.engine_value("groundWithin", vec![reach], at)
            }
            _ if overload(&UNITY.functions, &function, &[]).is_some() => {
                let values = self.arguments(arguments)?;
                self.engine_value(&function, values, at)
            }
            _ if object == "Mathf" => {
                let values = self.arguments(arguments)?;
                self.builtin(&Name { text: maths_function(name.text), span: name.span.clone() }, values, at)
            }
            _ => Err(self.lacks(object, name, at)),
        }
    }

    fn input(&mut self, name: &Name, argument: &syntax::Expression, at: &Span) -> Checked<Expression> {
        let edge = match name.text {
            "GetAxis" | "GetAxisRaw" => None,
            "GetKey" | "GetButton" | "GetMouseButton" | "isKeyPressed" => Some(Edge::Held),
            "GetKeyDown" | "GetButtonDown" | "GetMouseButtonDown" | "isKeyJustPressed" => Some(Edge::Pressed),
            "GetKeyUp" | "GetButtonUp" | "GetMouseButtonUp" => Some(Edge::Released),
            _ => return Err(self.lacks("Input", name, at)),
        };
        let label = match &argument.form {
            syntax::Form::Text(text) => text.to_string(),
            syntax::Form::Member(_, key) => key.text.to_owned(),
            syntax::Form::Literal(Type::Int, button) => format!("Mouse{button}"),
            _ => return Err(Remark::new(&argument.span, msg!("rule-wanted-key"))),
        };
        let mut flag = |key: Key, edge| self.given(key.flag(edge), Role::Key(key, edge), at);
        let ends = match (edge, key_named(&label), &*label.to_lowercase()) {
            (Some(edge), Some(key), _) => return Ok(flag(key, edge)),
            (None, _, "horizontal") => [Key::Right, Key::Left],
            (None, _, "vertical") => [Key::Up, Key::Down],
            _ => {
                self.warn(&argument.span, msg!("rule-no-such-key", name = excerpt(&label)));
                return Ok(self.zero(if edge.is_some() { Type::Bool } else { Type::Float }, at));
            }
        };
        let ends = ends.map(|key| flag(key, Edge::Held)).to_vec();
        self.engine_value("axis", ends, at)
    }
}

type Declared<'a> = (Name<'a>, Option<syntax::Expression<'a>>);

fn declared<'a>(global: &'a syntax::Statement<'a>) -> Option<(Option<Type>, &'a str, &'a Declared<'a>)> {
    let syntax::Statement::Declare { kind, declared, .. } = global else { return None };
    declared.first().map(|first| (*kind, first.0.text, first))
}
