//! Which of a rule's variables a player could see, and which are only its scratch values.

use super::program::{Code, Instruction};
use super::{Callback, Program, Rule, Slot};
use std::collections::BTreeSet;

/// A variable with one of these names, or a part of such a vector, is where a body is.
const PLACES: [&str; 12] =
    ["x", "y", "z", "p", "pos", "position", "transform", "height", "angle", "rotation", "yaw", "pitch"];
/// A variable whose name has one of these counts the loop's own turns.
const LOOP_COUNTS: [&str; 6] = ["frame", "tick", "step", "update", "calls", "fps"];
/// Each is recorded in every frame of a sweep.
const MOST_SEEN: usize = 24;

pub fn is_place(name: &str) -> bool {
    PLACES.contains(&name.split('.').next().unwrap_or(name))
}

fn is_jump(instruction: &Instruction) -> bool {
    matches!(instruction.code, Code::Jump | Code::JumpUnless | Code::JumpIf)
}

impl Program {
    /// The names of the variables that change and are no scratch values, the places first.
    pub fn seen(&self) -> Vec<String> {
        let flow = Flow::of(self);
        let changing = || self.variables.iter().filter(|(_, slot)| self.changes(*slot));
        let places = changing().filter(|(name, _)| is_place(name));
        let others = changing().filter(|(name, slot)| !is_place(name) && !flow.is_scratch(name, *slot));
        places.chain(others).map(|(name, _)| name.clone()).take(MOST_SEEN).collect()
    }

    pub fn changes(&self, slot: Slot) -> bool {
        self.assigns(Callback::Update, slot) || self.assigns(Callback::FixedUpdate, slot)
    }

    /// Whether it rounds anything to a `float` as it runs.
    pub fn has_floats(&self) -> bool {
        self.functions.iter().flatten().flatten().any(|instruction| instruction.code == Code::ToFloat)
    }
}

impl Rule {
    /// The same rule with another body for one of its functions, if it has that function.
    pub fn with_body(&self, function: &str, body: &str) -> Option<Self> {
        let inside = &self.tree().functions.iter().find(|known| known.name.text == function)?.inside;
        Some(format!("{}{body}{}", &self[..inside.start], &self[inside.end..]).into())
    }
}

/// What is worked out from what.
struct Flow {
    /// By slot: the globals and the clock's slots that its value is made from.
    sources: Vec<BTreeSet<Slot>>,
    /// The globals that go into another global's value, and those that decide whether another is written.
    feeding: BTreeSet<Slot>,
    deciding: BTreeSet<Slot>,
    /// By slot: how many instructions write it.
    writes: Vec<usize>,
    changing: BTreeSet<Slot>,
}

impl Flow {
    fn of(program: &Program) -> Self {
        let count = program.slots.len();
        let mut flow = Self {
            sources: vec![BTreeSet::new(); count],
            feeding: BTreeSet::new(),
            deciding: BTreeSet::new(),
            writes: vec![0; count],
            changing: program
                .variables
                .iter()
                .map(|(_, slot)| *slot)
                .filter(|slot| program.changes(*slot))
                .collect(),
        };
        for instructions in program.functions.iter().flatten() {
            flow.follow(instructions);
        }
        flow
    }

    /// Jumps only go forward, so one pass finds every source.
    fn follow(&mut self, instructions: &[Instruction]) {
        // The tests that the present instruction stands under, each with where it ends.
        let mut tests: Vec<(Slot, BTreeSet<Slot>)> = Vec::new();
        for (index, instruction) in instructions.iter().enumerate() {
            tests.retain(|(end, _)| *end as usize > index);
            let mut read = self.read(instruction.left);
            read.extend(self.read(instruction.right));
            if instruction.code == Code::Jump {
                // An `else`, or what follows a `return`, stands under the same tests.
                for (end, _) in &mut tests {
                    *end = instruction.to.max(*end);
                }
            } else if is_jump(instruction) {
                tests.push((instruction.to, read));
            } else {
                let to = instruction.to;
                if self.changing.contains(&to) {
                    self.feeding.extend(read.iter().filter(|slot| **slot != to));
                    self.deciding.extend(tests.iter().flat_map(|(_, read)| read).filter(|slot| **slot != to));
                } else {
                    read.extend(tests.iter().flat_map(|(_, read)| read));
                }
                self.writes[to as usize] += 1;
                self.sources[to as usize].extend(read);
            }
        }
    }

    fn read(&self, slot: Slot) -> BTreeSet<Slot> {
        if slot == Program::DT || slot == Program::TIME || self.changing.contains(&slot) {
            BTreeSet::from([slot])
        } else {
            self.sources[slot as usize].clone()
        }
    }

    fn is_scratch(&self, name: &str, slot: Slot) -> bool {
        let (sources, name) = (&self.sources[slot as usize], name.to_ascii_lowercase());
        let is_stored_delta = sources.len() == 1 && sources.contains(&Program::DT);
        // A timer is wound back where it fires, and a flag or a deadline is only set.
        let is_timer = self.writes[slot as usize] > 1 && sources.contains(&Program::DT);
        let is_trigger = self.deciding.contains(&slot) && (is_timer || !sources.contains(&slot));
        // A speed or an accumulator shows in what it feeds.
        self.feeding.contains(&slot)
            || is_stored_delta
            || is_trigger
            || LOOP_COUNTS.iter().any(|word| name.contains(word))
    }
}

#[test]
fn scratch_values_are_told_from_what_can_be_seen() {
    for (body, expected) in [
        ("a += 1; y += dt;", "y a"),
        ("a += 5 * dt; x += a * dt;", "x"),
        ("a = dt; b = 1 / dt; frames++; c += 2 * dt;", "c"),
        ("a += 10 * dt; int n = floor(a); b += n; a -= n;", "b"),
        ("a += dt; if (a < 0.1) return; b++; a = 0;", "b"),
        ("a -= dt * dt; if (a < 0) a = 0; b = sin(time);", "a b"),
        ("a -= 1; if (a < 0) { a = 0; b = 1; }", "a b"),
        ("x += a; if (x > 5) a = -a; b = x;", "x b"),
    ] {
        let rule = Rule::from(format!("double a, b, c, x, y, frames; void Update() {{ {body} }}"));
        assert_eq!(rule.compile(&[]).unwrap().seen().join(" "), expected, "{body}");
    }
}
