use super::{Dialect, Effect, Frames, PLAIN, is_named_like_a_callback};

pub const LIBGDX: Dialect = Dialect {
    deltas: &["getDeltaTime", "getRawDeltaTime"],
    frames: |editor, step| {
        let delta = editor.delta_parameter(step).unwrap_or("Gdx.graphics.getDeltaTime()");
        Some(Frames { text: format!("60f * {delta}"), support: Vec::new() })
    },
    real_suffix: "f",
    power: "(float) Math.pow",
    effect,
    builds_on_target: |method| effect(method).is_some(),
    is_called_by_engine: |method| {
        ["create", "show", "hide", "resize", "act"].contains(&method) || is_named_like_a_callback(method)
    },
    ..PLAIN
};

fn effect(method: &str) -> Option<Effect> {
    Some(match method {
        "add" => Effect::AddsVector("mulAdd"),
        "sub" | "translate" | "translateX" | "translateY" | "moveBy" | "rotateBy" | "scaleBy" | "scale" => {
            Effect::Adds
        }
        "applyForce" | "applyForceToCenter" => Effect::AddsOne(0),
        "rotate" | "rotateDeg" | "rotateRad" | "mulAdd" => Effect::AddsLast,
        "lerp" | "slerp" | "lerpAngleDeg" => Effect::Blends,
        "scl" => Effect::Multiplies,
        _ => return None,
    })
}
