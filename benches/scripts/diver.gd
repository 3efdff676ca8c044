extends CharacterBody2D
# A hero who runs, jumps and swims. The camera follows by a constant share of each frame.

signal air_changed(share)
signal drowned

enum State { GROUND, AIR, WATER, DASH }

const GRAVITY = 1100.0
const RUN_SPEED = 220.0
const SWIM_SPEED = 140.0
const JUMP_SPEED = 420.0
const DASH_SPEED = 520.0
const FULL_AIR = 12.0

@export var acceleration := 1500.0
@export var friction := 1800.0
@export var coyote_time := 0.1
@export var dash_time := 0.18
@export var dash_delay := 0.8
@export var shot_delay := 0.3
@export var harpoon_scene: PackedScene

@onready var sprite: AnimatedSprite2D = $Sprite
@onready var camera: Camera2D = $Camera
@onready var muzzle: Marker2D = $Muzzle
@onready var splash: AudioStreamPlayer = $Splash
@onready var air_bar: ProgressBar = $Hud/Air

var state = State.AIR
var facing := 1
var coyote_left := 0.0
var dash_left := 0.0
var dash_wait := 0.0
var shot_wait := 0.0
var air := FULL_AIR
var pearls := 0
var start_position := Vector2.ZERO


func _ready():
	start_position = position
	air_bar.max_value = FULL_AIR


func _process(delta):
	camera.offset.x = lerp(camera.offset.x, facing * 80.0, 0.05)
	sprite.flip_h = facing < 0
	air_bar.value = air
	choose_animation()
	if shot_wait > 0:
		shot_wait -= delta
	if Input.is_action_just_pressed("shoot") and shot_wait <= 0:
		shoot()


func _physics_process(delta):
	var across = Input.get_axis("move_left", "move_right")
	if across != 0:
		facing = sign(across)
	dash_wait = max(dash_wait - delta, 0)
	match state:
		State.GROUND:
			on_ground(across, delta)
		State.AIR:
			in_air(across, delta)
		State.WATER:
			in_water(across, delta)
		State.DASH:
			in_dash(delta)
	breathe(delta)
	move_and_slide()
	if position.y > 2000:
		respawn()


func on_ground(across, delta):
	coyote_left = coyote_time
	run(across, acceleration, delta)
	if Input.is_action_just_pressed("jump"):
		jump()
	elif wants_dash():
		begin_dash()
	elif not is_on_floor():
		state = State.AIR


func in_air(across, delta):
	coyote_left -= delta
	velocity.y = min(velocity.y + GRAVITY * delta, 700)
	run(across, acceleration * 0.6, delta)
	if Input.is_action_just_pressed("jump") and coyote_left > 0:
		jump()
	elif Input.is_action_just_released("jump") and velocity.y < 0:
		velocity.y *= 0.5
	elif wants_dash():
		begin_dash()
	elif is_on_floor():
		state = State.GROUND


func in_water(across, delta):
	var down = Input.get_axis("move_up", "move_down")
	var wanted = Vector2(across, down).normalized() * SWIM_SPEED
	velocity = velocity.move_toward(wanted, 400 * delta)
	velocity.y -= 20 * delta


func in_dash(delta):
	dash_left -= delta
	velocity = Vector2(facing * DASH_SPEED, 0)
	if dash_left <= 0:
		velocity.x = facing * RUN_SPEED
		state = State.AIR


func run(across, rate, delta):
	if across != 0:
		velocity.x = move_toward(velocity.x, across * RUN_SPEED, rate * delta)
	else:
		velocity.x = move_toward(velocity.x, 0, friction * delta)


func jump():
	velocity.y = -JUMP_SPEED
	coyote_left = 0
	state = State.AIR


func wants_dash():
	return Input.is_action_just_pressed("dash") and dash_wait == 0


func begin_dash():
	dash_left = dash_time
	dash_wait = dash_delay
	state = State.DASH


func shoot():
	shot_wait = shot_delay
	var harpoon = harpoon_scene.instantiate()
	harpoon.position = muzzle.global_position
	harpoon.direction = facing
	get_parent().add_child(harpoon)


func breathe(delta):
	var before = air
	if state == State.WATER:
		air = max(air - delta, 0)
	else:
		air = min(air + 4 * delta, FULL_AIR)
	if air != before:
		air_changed.emit(air / FULL_AIR)
	if air == 0:
		drowned.emit()
		respawn()


func choose_animation():
	if state == State.WATER:
		sprite.play("swim")
	elif state == State.DASH:
		sprite.play("dash")
	elif state == State.AIR:
		sprite.play("rise" if velocity.y < 0 else "fall")
	elif abs(velocity.x) > 10:
		sprite.play("run")
	else:
		sprite.play("stand")


func respawn():
	position = start_position
	velocity = Vector2.ZERO
	air = FULL_AIR
	state = State.AIR


func collect_pearl():
	pearls += 1
	air = min(air + 2, FULL_AIR)


func _on_water_entered(_area):
	state = State.WATER
	velocity *= 0.4
	splash.play()


func _on_water_exited(_area):
	state = State.AIR
	if velocity.y < 0:
		velocity.y = -JUMP_SPEED * 0.8


func _on_pearl_touched(pearl):
	collect_pearl()
	pearl.queue_free()
