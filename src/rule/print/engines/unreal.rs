//! Unreal Engine 5, in C++.

use super::Engine;
use crate::rule::typed::{Function, Type};

pub static ENGINE: Engine = Engine {
    id: "unreal",
    name: "Unreal C++",
    template: include_str!("unreal.template"),
    reserved: "alignas alignof and asm auto bitand bitor bool compl concept consteval constexpr constinit \
        decltype delete explicit export extern friend inline mutable namespace noexcept not nullptr \
        operator or register requires signed sizeof struct template typedef typeid typename union \
        unsigned using virtual xor check ensure int32 verify",
    types: ["int32", "float", "double", "bool", "FVector2D", "FVector"],
    callbacks: ["BeginPlay", "FixedTick", "Tick", "LateTick"],
    members: ["UPROPERTY(EditAnywhere, Category = \"Rule\")\n#1 #0 = #2;", "#1 #0 = #2;"],
    local: "#1 #0 = #2;",
    delta: ["Step", "DeltaTime"],
    time: ["StepTime", "FrameTime"],
    step: "Step",
    keys: ["SpaceBar", "Left", "Right", "Up", "Down"],
    edges: ["WasPressed(EKeys::#0)", "IsHeld(EKeys::#0)", "WasReleased(EKeys::#0)"],
    resize: Some(["FVector2D", "FVector(#0, 0.0)"]),
    function,
};

fn function(function: Function, kind: Type) -> &'static str {
    match function {
        Function::Sqrt => "FMath::Sqrt",
        Function::Exp => "FMath::Exp",
        Function::Log => "FMath::Loge",
        Function::Pow => "FMath::Pow",
        Function::Sin => "FMath::Sin",
        Function::Cos => "FMath::Cos",
        Function::Atan2 => "FMath::Atan2",
        Function::Floor => "FMath::FloorToDouble",
        Function::Ceil => "FMath::CeilToDouble",
        Function::Round => "FMath::RoundHalfFromZero",
        Function::RoundToEven => "FMath::RoundHalfToEven",
        Function::Random => "FMath::FRand()",
        Function::Abs => "FMath::Abs",
        Function::Min => "FMath::Min",
        Function::Max => "FMath::Max",
        Function::Clamp => "FMath::Clamp",
        Function::Lerp => "FMath::Lerp",
        Function::Vector if kind == Type::Vector2 => "FVector2D",
        Function::Vector => "FVector",
        Function::Magnitude => ".Size",
        Function::Normalized => ".GetSafeNormal",
        Function::Turned => "Turned",
    }
}
