//! The calls that draw, on a canvas or in p5.js. They are known by their names, whatever they are called on.

use super::Browser;
use super::builtins::{beginning, numbers_in};
use crate::script::host::display::Aspect;
use crate::script::machine::{Machine, Sight};
use crate::script::value::Value;
use crate::script::words::{has_word, is_among};
use crate::text::Unit;

const X: Option<Aspect> = Some(Aspect::X);
const Y: Option<Aspect> = Some(Aspect::Y);
const WIDTH: Option<Aspect> = Some(Aspect::WIDTH);
const HEIGHT: Option<Aspect> = Some(Aspect::HEIGHT);
const RADIUS: Option<Aspect> = Some(Aspect::RADIUS);
pub const Z: Aspect = Aspect { name: "z", ..Aspect::X };
pub const RADIANS: Aspect = Aspect::new("rotation", Sight::Rotation, Unit::None);
pub const SCALE: Aspect = Aspect::new("scale", Sight::Scale, Unit::None);
/// The first number in a text.
pub const LABEL: Aspect = Aspect::new("text", Sight::Other, Unit::None);
const SECOND_POINT: [Option<Aspect>; 2] =
    [Some(Aspect { name: "x2", ..Aspect::X }), Some(Aspect { name: "y2", ..Aspect::Y })];
/// Where a picture is cut from its sheet.
const SOURCE_X: Option<Aspect> = Some(Aspect::new("sourceX", Sight::Other, Unit::Pixel));
const SOURCE_Y: Option<Aspect> = Some(Aspect::new("sourceY", Sight::Other, Unit::Pixel));

const fn channel(name: &'static str) -> Option<Aspect> {
    Some(Aspect::new(name, Sight::Other, Unit::None))
}

/// They draw nothing that could move.
const STILL: &str = "beginPath closePath clearRect save restore noFill noStroke strokeWeight textSize textAlign textFont \
                     textStyle rectMode ellipseMode imageMode colorMode beginShape endShape smooth noSmooth noCursor";

/// What each argument of a call shows.
fn aspects(method: &str, count: usize) -> Option<&'static [Option<Aspect>]> {
    Some(match (method, count) {
        ("fillRect" | "strokeRect" | "rect" | "roundRect" | "ellipse", 3..) => &[X, Y, WIDTH, HEIGHT],
        ("arc", 5..) => &[X, Y, RADIUS, const { Some(Aspect { name: "start", ..RADIANS }) }, Some(RADIANS)],
        ("circle" | "square", 3..) => &[X, Y, RADIUS],
        ("line" | "triangle" | "quad" | "bezier" | "quadraticCurveTo" | "bezierCurveTo", 4..) => {
            const { &[X, Y, SECOND_POINT[0], SECOND_POINT[1]] }
        }
        ("moveTo" | "lineTo" | "point" | "vertex" | "curveVertex" | "translate", 2..) => &[X, Y, Some(Z)],
        ("drawImage", 9) => &[None, SOURCE_X, SOURCE_Y, None, None, X, Y, WIDTH, HEIGHT],
        ("drawImage" | "image", 3..) => &[None, X, Y, WIDTH, HEIGHT],
        ("fillText" | "strokeText" | "text", 3..) => &[Some(LABEL), X, Y],
        ("rotate" | "rotateX" | "rotateY" | "rotateZ", 1) => &[Some(RADIANS)],
        ("scale", 1..=2) => &[Some(SCALE)],
        ("fill" | "stroke" | "background" | "tint", _) => {
            const { &[channel("red"), channel("green"), channel("blue"), Some(Aspect::ALPHA)] }
        }
        _ if is_among(method, STILL) => &[],
        _ => return None,
    })
}

/// NaN if it has none. Nothing is assumed only to be drawn.
pub fn shown_number(value: &Value) -> f64 {
    match value {
        Value::Number(number, _) => *number,
        Value::Text(text) => numbers_in(text).next().unwrap_or(f64::NAN),
        _ => f64::NAN,
    }
}

/// The number in a label, if it counts something. A fraction is mostly a measure of the frame that is there to differ.
pub fn label_number(value: &Value) -> f64 {
    let is_about_frames =
        matches!(value, Value::Text(text) if has_word(beginning(text), &["fps", "frame", "delta", "dt"]));
    Some(shown_number(value)).filter(|number| number.fract() == 0.0 && !is_about_frames).unwrap_or(f64::NAN)
}

/// `None` for what says nothing, such as a colour's name.
pub fn shown(aspect: Aspect, value: &Value) -> Option<(Aspect, f64)> {
    match value {
        _ if aspect == LABEL => Some((aspect, label_number(value))).filter(|(_, number)| !number.is_nan()),
        Value::Text(_) if aspect.sight == Sight::Other => None,
        _ => Some((aspect, shown_number(value))),
    }
}

impl Browser {
    pub(super) fn draw(&self, machine: &mut Machine, method: &str, arguments: &[Value]) -> Option<Value> {
        let aspects = aspects(method, arguments.len())?;
        if !aspects.is_empty() && !arguments.is_empty() {
            let start = machine.span.start;
            // A fix must not turn the number of a sheet's picture into a fraction.
            if let ("drawImage", [_, Value::Number(left, _), _, Value::Number(width, _), _, _, _, _, _]) =
                (method, arguments)
            {
                let share = (left / width).fract();
                machine.has_error |= share > 1e-6 && share < 1.0 - 1e-6;
            }
            let name = || self.plan().subjects.get(&start).cloned().unwrap_or_else(|| method.into());
            let mut numbers =
                aspects.iter().zip(arguments).filter_map(|(aspect, value)| shown((*aspect)?, value));
            self.screen.draw(machine, name, &mut numbers);
        }
        Some(Value::Null)
    }
}
