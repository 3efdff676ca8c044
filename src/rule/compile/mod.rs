//! Turns a typed tree into a [`Program`]. This file: variables and statements.

mod emit;
mod expression;
mod function;

use super::program::Code;
use super::trace::{Guard, Write};
use super::typed::{Expression, Occasion, Role, Script, Statement, Type, VariableId};
use super::{Callback, Program, Span};
use emit::{Emitter, OpenJump, Operand};

struct Compiler {
    out: Emitter,
    /// Where each of the script's variables lives.
    variables: Vec<Operand>,
    /// Waiting for the end of the function.
    returns: Vec<OpenJump>,
    names: Vec<String>,
    /// The function that is being compiled. What runs only at the start is not traced.
    callback: Option<Callback>,
    writes: Vec<Write>,
    guards: Vec<Guard>,
}

pub fn compile(script: &Script) -> Program {
    let mut compiler = Compiler {
        out: Emitter::default(),
        variables: Vec::new(),
        returns: Vec::new(),
        names: script.variables.iter().map(|variable| variable.name.clone()).collect(),
        callback: None,
        writes: Vec::new(),
        guards: Vec::new(),
    };
    let mut program = Program::default();
    // The clock comes first, and so lands in `Program::DT`, `TIME` and `STEP`.
    for variable in &script.variables {
        let first = if let Role::Parameter(value) = variable.role { value } else { 0.0 };
        let operand = compiler.out.constant(variable.kind, first);
        match variable.role {
            Role::Key(key, edge) => program.changing.push((key.flag(edge), operand.slot())),
            Role::Changing(name) => program.changing.push((name, operand.slot())),
            _ => {}
        }
        compiler.variables.push(operand);
    }
    for global in &script.globals {
        let Statement::Declare(id, _) = *global else { continue };
        let (name, operand) = (&script.variables[id].name, compiler.variables[id]);
        program.notes.extend(script.variables[id].note.clone().map(|note| (name.clone(), note)));
        let suffixes: &[&str] = if operand.kind.is_vector() { &[".x", ".y", ".z"] } else { &[""] };
        program.variables.extend(
            operand.slots().iter().zip(suffixes).map(|(slot, axis)| (format!("{name}{axis}"), *slot)),
        );
    }
    compiler.statements(&script.globals);
    compiler.functions(script, &[Occasion::Start]);
    program.start = compiler.out.take_instructions();
    for (callback, occasions) in [
        (Callback::FixedUpdate, &[Occasion::FixedUpdate][..]),
        (Callback::Update, &[Occasion::Update, Occasion::LateUpdate]),
    ] {
        compiler.callback = Some(callback);
        program.functions[callback as usize] =
            compiler.functions(script, occasions).then(|| compiler.out.take_instructions());
    }
    (program.writes, program.guards) = (compiler.writes, compiler.guards);
    program.slots = compiler.out.into_slots();
    program
}

impl Compiler {
    /// One after another. Returns whether the rule has any of them.
    fn functions(&mut self, script: &Script, occasions: &[Occasion]) -> bool {
        let mut has_any = false;
        for (_, body) in script.functions.iter().filter(|(occasion, _)| occasions.contains(occasion)) {
            self.statements(body);
            for exit in self.returns.drain(..) {
                self.out.land(exit);
            }
            has_any = true;
        }
        has_any
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            self.statement(statement);
        }
    }

    /// `span` is that of an assignment. A declaration has none.
    fn write(&mut self, variable: VariableId, axis: Option<usize>, value: &Expression, span: Option<&Span>) {
        let (whole, first) = (self.variables[variable], self.out.here());
        let place = axis.map_or(whole, |axis| Operand::scalar(Type::Double, whole.component(axis)));
        let result = self.expression(value);
        self.out.store(place, result);
        self.writes.extend(self.callback.map(|callback| Write {
            callback,
            name: self.names[variable].clone() + axis.map_or("", |axis| [".x", ".y", ".z"][axis]),
            kind: place.kind,
            slots: place.slots().to_vec(),
            declares: span.is_none(),
            span: span.unwrap_or(&value.span).clone(),
            instructions: first..self.out.here(),
        }));
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Declare(variable, value) => self.write(*variable, None, value, None),
            Statement::Assign { variable, axis, value, span } => {
                self.write(*variable, *axis, value, Some(span))
            }
            Statement::If { arms, otherwise } => {
                let (mut exits, mut guards, returns) = (Vec::new(), Vec::new(), self.returns.len());
                for (test, body) in arms {
                    if let Some(callback) = self.callback {
                        let first = self.writes.len();
                        guards.push(self.guards.len());
                        self.guards.push(Guard { callback, span: test.span.clone(), writes: first..first });
                    }
                    let test = self.expression(test).slot();
                    let skip = self.out.jump(Code::JumpUnless, test);
                    self.statements(body);
                    if !otherwise.is_empty() || exits.len() + 1 < arms.len() {
                        exits.push(self.out.jump(Code::Jump, 0));
                    }
                    self.out.land(skip);
                }
                self.statements(otherwise);
                if self.returns.len() == returns {
                    for guard in guards {
                        self.guards[guard].writes.end = self.writes.len();
                    }
                }
                for exit in exits {
                    self.out.land(exit);
                }
            }
            Statement::Block(statements) => self.statements(statements),
            Statement::Return => self.returns.push(self.out.jump(Code::Jump, 0)),
        }
    }
}
