//! Checks a syntax tree and turns it into a [`Program`]. This file: names and statements.

mod builtin;
mod emit;
mod expression;

use super::dialect::CLOCK_NAMES;
use super::program::Code;
use super::syntax::{Expression, Form, Name, Occasion, Rule, Statement, Type};
use super::{Callback, Given, Program, Remark, Slot};
use crate::text::{Message, excerpt, msg};
use emit::{Emitter, OpenJump, Operand};

type Checked<T> = Result<T, Remark>;

struct Binding<'a> {
    name: &'a str,
    operand: Operand,
    writable: bool,
}

struct Compiler<'a> {
    out: Emitter,
    /// Searched from the end, so an inner name hides an outer one.
    bindings: Vec<Binding<'a>>,
    /// Where the innermost block's bindings begin.
    scope: usize,
    /// Waiting for the end of the function.
    returns: Vec<OpenJump>,
    warnings: Vec<Remark>,
}

pub fn compile(rule: &Rule, givens: &[Given], source: &str) -> Checked<Program> {
    let mut compiler = Compiler {
        out: Emitter::default(),
        bindings: Vec::new(),
        scope: 0,
        returns: Vec::new(),
        warnings: Vec::new(),
    };
    let mut program = Program::default();
    // First, so that they land in `Program::DT`, `TIME` and `STEP`.
    let clock = ["dt", "time", "step"].map(|name| Given::Number(name, 0.0));
    for given in clock.iter().chain(givens) {
        let (name, operand) = match *given {
            Given::Number(name, value) => (name, compiler.out.constant(Type::Double, value)),
            Given::Flag(name) | Given::Changing(name) => {
                let kind = if matches!(given, Given::Flag(_)) { Type::Bool } else { Type::Double };
                let operand = compiler.out.constant(kind, 0.0);
                program.changing.push((name, operand.slot()));
                (name, operand)
            }
        };
        compiler.bindings.push(Binding { name, operand, writable: false });
    }
    for (name, given) in CLOCK_NAMES {
        let same =
            compiler.bindings.iter().find(|binding| binding.name == given).map(|binding| binding.operand);
        compiler.bindings.extend(same.map(|operand| Binding { name, operand, writable: false }));
    }
    compiler.scope = compiler.bindings.len();
    rule.globals.iter().try_for_each(|declaration| compiler.statement(declaration))?;
    program.variables = compiler.bindings[compiler.scope..].iter().flat_map(components).collect();
    compiler.functions(rule, &[Occasion::Start])?;
    program.start = compiler.out.take_instructions();
    for (callback, occasions) in [
        (Callback::FixedUpdate, &[Occasion::FixedUpdate][..]),
        (Callback::Update, &[Occasion::Update, Occasion::LateUpdate]),
    ] {
        program.functions[callback as usize] =
            compiler.functions(rule, occasions)?.then(|| compiler.out.take_instructions());
    }
    if program.functions.iter().all(Option::is_none) {
        compiler.warnings.push(Remark::new(&(0..0), msg!("rule-does-nothing")));
    }
    program.slots = compiler.out.into_slots();
    program.warnings = compiler.warnings.into_iter().map(|warning| warning.with_place(source)).collect();
    Ok(program)
}

/// Adds the likeliest of the `known` names to a message, if `typed` is a slip of the finger away from one.
fn suggest<'a>(typed: &str, known: impl Iterator<Item = &'a str>, unknown: &Message) -> Option<Message> {
    const LONGEST_NAME: usize = 64;
    let distance = |name: &&str| strsim::osa_distance(&typed.to_lowercase(), &name.to_lowercase());
    let comparable = known.filter(|name| name.len().max(typed.len()) <= LONGEST_NAME);
    let likeliest =
        comparable.min_by_key(distance).filter(|name| distance(name) <= typed.chars().count() / 3)?;
    Some(msg!("rule-did-you-mean", unknown = unknown.clone(), name = likeliest))
}

fn components(Binding { name, operand, .. }: &Binding) -> Vec<(String, Slot)> {
    if !operand.kind.is_vector() {
        return vec![(name.to_string(), operand.slot())];
    }
    operand
        .slots()
        .iter()
        .zip(["x", "y", "z"])
        .map(|(slot, axis)| (format!("{name}.{axis}"), *slot))
        .collect()
}

impl<'a> Compiler<'a> {
    /// One after another. Returns whether the rule has any of them.
    fn functions(&mut self, rule: &Rule<'a>, occasions: &[Occasion]) -> Checked<bool> {
        let mut has_any = false;
        for function in occasions
            .iter()
            .filter_map(|occasion| rule.functions.iter().find(|function| function.occasion == *occasion))
        {
            self.block(&function.body)?;
            std::mem::take(&mut self.returns).into_iter().for_each(|exit| self.out.land(exit));
            has_any = true;
        }
        Ok(has_any)
    }

    fn block(&mut self, statements: &[Statement<'a>]) -> Checked<()> {
        let outer = std::mem::replace(&mut self.scope, self.bindings.len());
        statements.iter().try_for_each(|statement| self.statement(statement))?;
        self.bindings.truncate(self.scope);
        self.scope = outer;
        Ok(())
    }

    fn statement(&mut self, statement: &Statement<'a>) -> Checked<()> {
        match statement {
            Statement::Declare(kind, declared) => {
                declared.iter().try_for_each(|(name, value)| self.declare(*kind, name, value.as_ref()))
            }
            Statement::Assign { target, operator, value } => {
                let place = self.place(target)?;
                let mut result = self.expression(value)?;
                if let Some(operator) = operator {
                    result = self.binary(operator, place, result)?;
                }
                let result = self.convert(result, place.kind, &value.span)?;
                self.out.store(place, result);
                Ok(())
            }
            Statement::If { arms, otherwise } => {
                let mut exits = Vec::new();
                for (test, body) in arms {
                    let test = self.condition(test)?;
                    let skip = self.out.jump(Code::JumpUnless, test);
                    self.block(std::slice::from_ref(body))?;
                    if otherwise.is_some() || exits.len() + 1 < arms.len() {
                        exits.push(self.out.jump(Code::Jump, 0));
                    }
                    self.out.land(skip);
                }
                if let Some(body) = otherwise {
                    self.block(std::slice::from_ref(body))?;
                }
                exits.into_iter().for_each(|exit| self.out.land(exit));
                Ok(())
            }
            Statement::Block(statements) => self.block(statements),
            Statement::Return => {
                self.returns.push(self.out.jump(Code::Jump, 0));
                Ok(())
            }
        }
    }

    fn declare(&mut self, kind: Type, name: &Name<'a>, value: Option<&Expression<'a>>) -> Checked<()> {
        if self.bindings[self.scope..].iter().any(|binding| binding.name == name.text) {
            return Err(Remark::new(&name.span, msg!("rule-declared-twice", name = excerpt(name.text))));
        }
        let first = match value {
            Some(value) => {
                let found = self.expression(value)?;
                self.convert(found, kind, &value.span)?
            }
            None => self.out.constant(kind, 0.0),
        };
        let operand = self.out.constant(kind, 0.0);
        self.out.store(operand, first);
        self.bindings.push(Binding { name: name.text, operand, writable: true });
        Ok(())
    }

    /// What an assignment writes to: a variable, or a component of one.
    fn place(&mut self, target: &Expression<'a>) -> Checked<Operand> {
        match &target.form {
            Form::Variable(name) => {
                let binding = self.lookup(name, target)?;
                let given = || Remark::new(&target.span, msg!("rule-read-only", name = *name));
                binding.writable.then_some(binding.operand).ok_or_else(given)
            }
            Form::Member(owner, member) if matches!(member.text, "x" | "y" | "z") => {
                let owner = self.place(owner)?;
                self.member(owner, member)
            }
            _ => Err(Remark::new(&target.span, msg!("rule-not-assignable"))),
        }
    }

    fn lookup(&self, name: &str, at: &Expression) -> Checked<&Binding<'a>> {
        let found = self.bindings.iter().rev().find(|binding| binding.name == name);
        found.ok_or_else(|| {
            let unknown = msg!("rule-unknown-variable", name = excerpt(name));
            Remark::new(
                &at.span,
                suggest(name, self.bindings.iter().rev().map(|binding| binding.name), &unknown)
                    .unwrap_or(unknown),
            )
        })
    }
}
