//! Unity, in C#. `Mathf` has only 32 bits, so the maths is `System.Math`'s.

use super::Engine;
use crate::rule::typed::{Function, Type};

pub static ENGINE: Engine = Engine {
    id: "unity",
    name: "Unity C#",
    template: include_str!("unity.template"),
    reserved: "abstract as base bool byte checked decimal delegate event explicit extern finally fixed \
        foreach implicit in interface internal is lock namespace null object operator out override \
        params readonly ref sbyte sealed sizeof stackalloc string struct typeof uint ulong unchecked \
        unsafe ushort using virtual enabled gameObject name tag transform",
    types: ["int", "float", "double", "bool", "Vector2", "Vector3"],
    callbacks: ["Start", "FixedUpdate", "Update", "LateUpdate"],
    members: ["public #1 #0 = #2;", "#1 #0 = #2;"],
    local: "#1 #0 = #2;",
    delta: ["Time.fixedDeltaTime", "Time.deltaTime"],
    time: ["Time.fixedTimeAsDouble", "Time.timeAsDouble"],
    step: "Time.fixedDeltaTime",
    keys: ["Space", "LeftArrow", "RightArrow", "UpArrow", "DownArrow"],
    edges: ["Input.GetKeyDown(KeyCode.#0)", "Input.GetKey(KeyCode.#0)", "Input.GetKeyUp(KeyCode.#0)"],
    resize: None,
    function,
};

fn function(function: Function, kind: Type) -> &'static str {
    match function {
        Function::Sqrt => "Math.Sqrt",
        Function::Exp => "Math.Exp",
        Function::Log => "Math.Log",
        Function::Pow => "Math.Pow",
        Function::Sin => "Math.Sin",
        Function::Cos => "Math.Cos",
        Function::Atan2 => "Math.Atan2",
        Function::Floor => "Math.Floor",
        Function::Ceil => "Math.Ceiling",
        Function::Round => "Math.Round(#0, MidpointRounding.AwayFromZero)",
        Function::RoundToEven => "Math.Round",
        Function::Random => "UnityEngine.Random.value",
        Function::Abs => "Math.Abs",
        Function::Min => "Math.Min",
        Function::Max => "Math.Max",
        Function::Clamp => "Math.Clamp",
        Function::Lerp if kind == Type::Vector2 => "Vector2.LerpUnclamped",
        Function::Lerp if kind == Type::Vector3 => "Vector3.LerpUnclamped",
        Function::Lerp => "Lerp",
        Function::Vector if kind == Type::Vector2 => "new Vector2",
        Function::Vector => "new Vector3",
        Function::Magnitude => "#0.magnitude",
        Function::Normalized => "#0.normalized",
        // The angles are always the transform's own.
        Function::Turned => "transform.TransformDirection(#0)",
    }
}
