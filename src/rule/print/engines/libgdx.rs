//! libGDX, in Java. Its vectors have 32 bits and change in place, so the template brings one of its own.

use super::Engine;
use crate::rule::typed::{Function, Type};

pub static ENGINE: Engine = Engine {
    id: "libgdx",
    name: "libGDX Java",
    template: include_str!("libgdx.template"),
    reserved: "abstract assert boolean byte extends final finally implements import instanceof interface \
        native null package strictfp super synchronized throws transient yield frameTime lerp \
        released roundAway stepTime turned wasHeld",
    types: ["int", "float", "double", "boolean", "Vec", "Vec"],
    callbacks: ["create", "fixedUpdate", "render", "lateUpdate"],
    members: ["public #1 #0 = #2;", "#1 #0 = #2;"],
    local: "#1 #0 = #2;",
    delta: ["STEP", "delta"],
    time: ["stepTime", "frameTime"],
    step: "STEP",
    keys: ["SPACE", "LEFT", "RIGHT", "UP", "DOWN"],
    edges: ["Gdx.input.isKeyJustPressed(Keys.#0)", "Gdx.input.isKeyPressed(Keys.#0)", "released(Keys.#0)"],
    resize: Some([".flat", ".flat"]),
    function,
};

fn function(function: Function, kind: Type) -> &'static str {
    match function {
        Function::Sqrt => "Math.sqrt",
        Function::Exp => "Math.exp",
        Function::Log => "Math.log",
        Function::Pow => "Math.pow",
        Function::Sin => "Math.sin",
        Function::Cos => "Math.cos",
        Function::Atan2 => "Math.atan2",
        Function::Floor => "Math.floor",
        Function::Ceil => "Math.ceil",
        Function::Round => "roundAway",
        Function::RoundToEven => "Math.rint",
        Function::Random => "MathUtils.random()",
        Function::Abs => "Math.abs",
        Function::Min => "Math.min",
        Function::Max => "Math.max",
        Function::Clamp => "MathUtils.clamp",
        Function::Lerp if kind.is_vector() => ".towards",
        Function::Lerp => "lerp",
        Function::Vector => "new Vec",
        Function::Magnitude => ".len",
        Function::Normalized => ".unit",
        Function::Turned => "turned",
    }
}
