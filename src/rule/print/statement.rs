//! Statements, a line each, indented by tabs.

use super::Dialect::{Bevy, Godot, LibGdx, Unity};
use super::Printer;
use super::code::{Code, fill, indented};
use super::expression::sign;
use crate::rule::typed::{Expression, Form, Function, Role, Statement, Type, VariableId};

impl Printer<'_> {
    pub(super) fn body(&self, statements: &[Statement]) -> String {
        let mut text = String::new();
        for statement in statements {
            text += &self.statement(statement);
            // Java refuses what cannot be reached.
            if always_returns(statement) {
                break;
            }
        }
        if text.is_empty() && self.dialect == Godot { "pass\n".to_owned() } else { text }
    }

    fn statement(&self, statement: &Statement) -> String {
        match statement {
            Statement::Declare(id, value) if self.script.variables[*id].role == Role::Local => {
                self.declaration(self.local_pattern(*id, value), *id, &self.expression(value))
            }
            Statement::Declare(id, value) => self.ended(self.assignment(*id, None, value)),
            Statement::Assign { variable, axis, value, .. } => {
                self.ended(self.assignment(*variable, *axis, value))
            }
            Statement::If { arms, otherwise } => self.branches(arms, otherwise),
            Statement::Block(body) => self.body(body),
            Statement::Return => self.ended("return".to_owned()),
        }
    }

    fn ended(&self, line: String) -> String {
        line + if self.dialect == Godot { "\n" } else { ";\n" }
    }

    fn local_pattern(&self, id: VariableId, value: &Expression) -> &'static str {
        if self.dialect != Bevy {
            return self.engine.local;
        }
        match (self.is_assigned[id], self.is_untyped_in_rust(value)) {
            (false, false) => self.engine.local,
            (false, true) => "let #0: #1 = #2;",
            (true, false) => "let mut #0 = #2;",
            (true, true) => "let mut #0: #1 = #2;",
        }
    }

    /// With the variable's comment.
    pub(super) fn declaration(&self, pattern: &str, id: VariableId, value: &Code) -> String {
        let variable = &self.script.variables[id];
        let mut text =
            fill(pattern, &[&self.names[id], self.engine.types[variable.kind as usize], &value.text]);
        if let Some(note) = &variable.note {
            text += if self.dialect == Godot { " # " } else { " // " };
            // A backslash would join lines in C++, and start an escape in Java.
            text.extend(note.chars().map(|c| match c {
                '\\' => '/',
                _ if c.is_whitespace() || c.is_control() => ' ',
                _ => c,
            }));
        }
        text + "\n"
    }

    fn assignment(&self, id: VariableId, axis: Option<usize>, value: &Expression) -> String {
        let node = |kind, form| Expression { kind, form, span: 0..0 };
        let kind = self.script.variables[id].kind;
        let whole = node(kind, Form::Variable(id));
        let component = |axis| node(Type::Double, Form::Component(Box::new(whole.clone()), axis));
        // Java's vectors do not change, and a transform hands out copies of its own.
        if let Some(axis) = axis
            && (self.dialect == LibGdx || self.names[id].contains('.'))
        {
            let mut parts: Vec<_> = (0..kind.width()).map(component).collect();
            parts[axis] = value.clone();
            return self.assignment(id, None, &node(kind, Form::Call(Function::Vector, parts)));
        }
        let place = self.expression(&axis.map_or_else(|| whole.clone(), component)).text;
        let (sign, operand) = match &value.form {
            Form::Chain(first, rest)
                if rest.len() == 1
                    && self.has_operator(rest[0].0, value.kind)
                    && is_place(first, id, axis) =>
            {
                (sign(rest[0].0), &rest[0].1)
            }
            _ => ("", value),
        };
        let operand = match self.dialect == Unity && kind.is_vector() && operand.kind.is_number() {
            true => self.for_vector(operand),
            false => self.expression(operand),
        };
        format!("{place} {sign}= {}", operand.text)
    }

    fn branches(&self, arms: &[(Expression, Vec<Statement>)], otherwise: &[Statement]) -> String {
        let [first, further, last, end] = match self.dialect {
            Godot => ["if #0:\n", "elif #0:\n", "else:\n", ""],
            Bevy => ["if #0 {\n", "} else if #0 {\n", "} else {\n", "}\n"],
            _ => ["if (#0) {\n", "} else if (#0) {\n", "} else {\n", "}\n"],
        };
        let mut text = String::new();
        for (test, body) in arms {
            text += &fill(if text.is_empty() { first } else { further }, &[&self.expression(test).text]);
            text += &indented(&self.body(body), "\t");
        }
        if !otherwise.is_empty() {
            text += last;
            text += &indented(&self.body(otherwise), "\t");
        }
        text + end
    }
}

fn is_place(expression: &Expression, id: VariableId, axis: Option<usize>) -> bool {
    match &expression.form {
        Form::Variable(read) => *read == id && axis.is_none(),
        Form::Component(vector, read) => axis == Some(*read) && is_place(vector, id, None),
        _ => false,
    }
}

fn always_returns(statement: &Statement) -> bool {
    match statement {
        Statement::Return => true,
        Statement::If { .. } | Statement::Block(_) => {
            statement.bodies().iter().all(|body| body.iter().any(always_returns))
        }
        _ => false,
    }
}
