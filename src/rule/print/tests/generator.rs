//! Seeded random rules, as text. Operators are strung together without a tree, so that each reader
//! settles their order and their types for itself.

use super::bench::Case;
use crate::rule::Random;

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Also C++, with the same meaning. Every operation has one right answer.
    Shared,
    /// Adds what is exact, but not C++.
    Exact,
    /// Adds vectors and transcendental functions. Their last bits may differ, so no decision reads them.
    Inexact,
}

const INTS: [&str; 2] = ["n", "loop"];
const NUMBERS: [&str; 6] = ["n", "loop", "f", "final", "x", "topSpeed"];
const FLAGS: [&str; 7] = ["on", "true", "false", "pressed", "held", "released", "left"];

/// Rules in which an int overflows are passed over.
pub fn cases(scope: Scope, count: u64) -> Vec<Case> {
    let rule =
        |seed| Generator { random: Random::new(3 * seed + scope as u64), scope, locals: Vec::new() }.rule();
    let cases: Vec<_> =
        (0..2 * count).filter_map(|seed| Case::new(&rule(seed), &[])).take(count as usize).collect();
    assert_eq!(cases.len() as u64, count);
    cases
}

struct Generator {
    random: Random,
    scope: Scope,
    locals: Vec<&'static str>,
}

impl Generator {
    fn below(&mut self, count: usize) -> usize {
        self.random.next_bits() as usize % count
    }

    fn pick(&mut self, options: &[&'static str]) -> &'static str {
        options[self.below(options.len())]
    }

    /// One of some patterns, with a random int for each `$I`, number for `$N`, small number for `$S`,
    /// operand for `$A`, test for `$B`, and 2D or 3D vector for `$P` or `$Q`.
    fn one_of(&mut self, patterns: &[&'static str], depth: u32) -> String {
        let mut pieces = self.pick(patterns).split('$');
        let mut text = pieces.next().unwrap().to_owned();
        for piece in pieces {
            let depth = depth.saturating_sub(1);
            text += &match &piece[..1] {
                "I" => self.int(depth),
                "N" => self.number(depth),
                "A" => self.operand(depth),
                "B" => self.test(depth),
                "S" => self.pick(&["x / 50", "dt", "0.3", "f / 60", "2", "n % 3", "0.7f"]).to_owned(),
                letter => self.vector(letter == "Q", depth),
            };
            text += &piece[1..];
        }
        text
    }

    fn int(&mut self, depth: u32) -> String {
        let leaves = [INTS[0], INTS[1], "1", "2", "7", "-3"];
        let branches = [
            "$I + $I",
            "$I - $I",
            "$I * $I",
            "$I % 5",
            "$I / 3",
            "$I % -4",
            "($I)",
            "- $I",
            "abs($I)",
            "min($I, $I)",
            "$I / (abs($I) + 1)",
            "($B ? $I : $I)",
            "(int)clamp($N, -40, 40)",
            "$I",
        ];
        self.one_of(if depth == 0 { &leaves } else { &branches }, depth)
    }

    fn number(&mut self, depth: u32) -> String {
        let chains = [
            "$A",
            "$A + $A",
            "$A - $A",
            "$A * $A",
            "$A - $A - $A",
            "$A + $A * $A",
            "$A * $A - $A",
            "$A / 3 * $A",
            "$A - $A / 0.7f",
            "$A / (abs($A) + 1)",
        ];
        self.one_of(&chains, depth + 1)
    }

    fn operand(&mut self, depth: u32) -> String {
        let calls = [
            "($N)",
            "- $A",
            "(float)$A",
            "(double)$A",
            "($I)",
            "($B ? $N : $N)",
            "($B ? $A : $B ? $A : $A)",
            "sqrt(abs($N))",
            "min($N, $N)",
            "max($N, $N)",
            "clamp($N, $A, $A)",
            "lerp($A, $A, $A)",
            "floor($N)",
            "ceil($N)",
            "round($N)",
            "round($I * 0.5)",
        ];
        match self.below(if depth == 0 { 4 } else { 8 }) {
            0 => {
                self.pick(&["2", "-5", "0.1", "2.5", "0.3f", "1.5f", "1e-2", "dt", "time", "step"]).to_owned()
            }
            1 if !self.locals.is_empty() => self.pick(&self.locals.clone()).to_owned(),
            1..4 => self.pick(&NUMBERS).to_owned(),
            4 if self.scope != Scope::Shared => self.one_of(
                &["($A % 0.7)", "($A % 1.5f)", "Mathf.Round($I * 0.5)", "Mathf.Lerp($A, $A, $A)"],
                depth,
            ),
            _ => self.one_of(&calls, depth),
        }
    }

    fn test(&mut self, depth: u32) -> String {
        let comparisons = ["$N < $N", "$N <= $A", "$A > $N", "$A >= $A", "$I == $I", "$A != $A"];
        match self.below(if depth == 0 { 2 } else { 4 }) {
            0 => self.pick(&FLAGS).to_owned(),
            1 => self.one_of(&comparisons, depth),
            _ => self.one_of(
                &["$B && $B", "$B || $B && $B", "($B || $B) && $B", "!($B)", "$A < $A == ($B)"],
                depth,
            ),
        }
    }

    fn vector(&mut self, is_3d: bool, depth: u32) -> String {
        let patterns: &[_] = match (is_3d, depth) {
            (false, 0) => &["p", "new Vector2($S, $S)", "Vector2.up"],
            (true, 0) => &["q", "new Vector3($S, 1, $S)", "transform.position"],
            (false, _) => {
                &["$P + $P", "$P - ($P)", "($S) * $P", "$P / 3", "- $P", "(Vector2)($Q)", "lerp($P, $P, $S)"]
            }
            (true, _) => &[
                "$Q - $Q",
                "$Q * ($S)",
                "(Vector3)($P)",
                "lerp($Q, $Q, $S)",
                "new Vector3($S, 1, $S).normalized",
            ],
        };
        self.one_of(patterns, depth)
    }

    fn block(&mut self, depth: u32) -> String {
        let outer = self.locals.len();
        let lines: String = (0..2 + self.below(2)).map(|_| self.statement(depth, outer) + "\n").collect();
        self.locals.truncate(outer);
        format!("{{\n{lines}}}")
    }

    /// `outer` locals belong to the blocks around this one, and may be hidden.
    fn statement(&mut self, depth: u32, outer: usize) -> String {
        match self.below(if depth == 0 { 7 } else { 10 }) {
            0 => {
                let name = self.pick(&["a", "match", "delta", "x"]);
                let value = self.number(1);
                // In C++ a name hides the outer one already in its own first value.
                if self.locals[outer..].contains(&name)
                    || value.split(|c: char| !c.is_alphabetic()).any(|word| word == name)
                {
                    return format!("final = {value};");
                }
                self.locals.push(name);
                format!("{} {name} = {value};", self.pick(&["float", "double"]))
            }
            1 => self.one_of(
                &["n++;", "loop--;", "n = $I;", "loop += $I;", "n %= 7;", "loop *= 1.5;", "on = $B;"],
                3,
            ),
            2 | 3 if self.scope == Scope::Inexact => {
                let lines = [
                    "p = ($P) / 8;",
                    "q += ($Q) * dt;",
                    "p.y = $S;",
                    "q.z -= $S;",
                    "q *= 0.9;",
                    "sum += ($P).x;",
                    "transform.position += ($Q) * dt;",
                    "transform.position.y = $S;",
                    "sum += ($Q).magnitude;",
                    "sum += sin($A) * cos($A);",
                    "sum += exp($S) - log(abs($A) + 1);",
                    "sum -= pow(2, $S) + atan2($S, 2);",
                ];
                self.one_of(&lines, 3)
            }
            2..7 => {
                let (target, sign) = (self.pick(&NUMBERS[2..]), self.pick(&["=", "+=", "+=", "-=", "*="]));
                format!("{target} {sign} {};", self.number(2))
            }
            7 => format!(
                "if ({}) {}",
                self.test(2),
                if self.below(3) == 0 { "return;".into() } else { self.block(depth - 1) }
            ),
            8 => {
                let ([first, second], [a, b, c]) =
                    ([1; 2].map(|d| self.test(d)), [0; 3].map(|d| self.block(d)));
                format!("if ({first}) {a} else if ({second}) {b} else {c}")
            }
            _ => self.block(depth - 1),
        }
    }

    fn rule(mut self) -> String {
        let mut text = "int n = 3, loop = -8;\nfloat f = 0.1f, final = 2;\nbool on = true;\n".to_owned();
        text += &format!("double x = {};\n", self.pick(&["0.3", "n / 2", "f * loop", "1 / 3.0 + dt"]));
        text += "double topSpeed = 4.5;\n";
        if self.scope == Scope::Inexact {
            text += "double sum;\nVector2 p = new Vector2(1, x);\nVector3 q;\n";
        }
        // Bounded, so that no infinity, and so no NaN, arises.
        let bounds: String =
            NUMBERS.iter().map(|name| format!("if (abs({name}) > 50) {name} = 3;\n")).collect();
        for function in ["Start", "FixedUpdate", "Update", "LateUpdate"] {
            if function == "Update" || self.below(2) == 0 {
                text += &format!("void {function}() {{\n{bounds}{}\n}}\n", self.block(2));
            }
        }
        text
    }
}
