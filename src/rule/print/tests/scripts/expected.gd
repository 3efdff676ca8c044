# timestep_rule.gd, for Godot 4. Attach it to a node.
extends Node

const STEP = 0.02 # s

@export var speed: float = 3.0

var x: float = 1.0 # m
var v: float = 0.0 # m/s
var step_time: float = 0.0 # s

func _ready() -> void:
	Engine.physics_ticks_per_second = roundi(1.0 / STEP)
	v = f32(speed)

func _physics_process(delta: float) -> void:
	step_time += delta
	x += v * delta + step_time

# Rounds to 32 bits, as GDScript's own float has 64.
static func f32(value: float) -> float:
	return PackedFloat32Array([value])[0]
