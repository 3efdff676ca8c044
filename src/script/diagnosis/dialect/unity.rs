use super::{Dialect, Effect, Frames, PLAIN, is_named_like_a_callback};
use crate::script::diagnosis::outline::end_name;
use crate::script::syntax::{Expression, Form};

pub const UNITY: Dialect = Dialect {
    deltas: &["fixedDeltaTime", "smoothDeltaTime", "unscaledDeltaTime"],
    delta_readers: &["smoothdamp"],
    frames: |editor, step| {
        let delta = editor.delta_parameter(step).unwrap_or("Time.deltaTime");
        Some(Frames { text: format!("60f * {delta}"), support: Vec::new() })
    },
    real_suffix: "f",
    power: "Mathf.Pow",
    callbacks: Some(("Update", "FixedUpdate")),
    fixed_delta: Some(("fixedDeltaTime", "deltaTime")),
    is_press,
    effect,
    builds_on_target: |method| {
        ["Translate", "Rotate", "RotateAround", "Move"].contains(&method) || method.starts_with("Add")
    },
    is_called_by_engine: |method| {
        ["Awake", "Start", "Reset", "OnValidate"].contains(&method) || is_named_like_a_callback(method)
    },
    coroutine_starter: Some("StartCoroutine"),
    ..PLAIN
};

fn is_press(expression: &Expression) -> bool {
    let word = end_name(expression).unwrap_or_default();
    match expression.form {
        Form::Call { .. } => {
            let edge = word.strip_suffix("Down").or(word.strip_suffix("Up"));
            matches!(edge, Some("GetKey" | "GetButton" | "GetMouseButton"))
                || (word.starts_with("Was") && word.ends_with("ThisFrame"))
        }
        Form::Member(..) => {
            matches!(word, "anyKeyDown" | "triggered" | "wasPressedThisFrame" | "wasReleasedThisFrame")
        }
        _ => false,
    }
}

fn effect(method: &str) -> Option<Effect> {
    Some(match method {
        "Translate" | "Move" | "AddForce" | "AddRelativeForce" | "AddTorque" | "AddRelativeTorque"
        | "AddForceX" | "AddForceY" | "Euler" => Effect::Adds,
        "Rotate" => Effect::Turns,
        "AddForceAtPosition" | "AngleAxis" => Effect::AddsOne(0),
        "MoveTowards" | "MoveTowardsAngle" | "RotateTowards" | "RotateAround" => Effect::AddsOne(2),
        "Lerp" | "Slerp" | "LerpAngle" | "LerpUnclamped" => Effect::Blends,
        _ => return None,
    })
}
