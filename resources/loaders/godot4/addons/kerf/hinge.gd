extends Joint2D
## Gives a pin, or a wheel's groove, a motor with a greatest torque, limits and a spring.
##
## Angles are those of body B against body A, in radians and clockwise. A torque is in kilograms times square pixels
## per square second.

const KerfDrive = preload("drive.gd")

@export var motor_speed: float = 0.0
## At zero the motor is off.
@export var max_torque: float = 0.0
## The angle as the level starts.
@export var start_angle: float = 0.0
@export var has_limit: bool = false
@export var lower_limit: float = 0.0
@export var upper_limit: float = 0.0
## The spring pulls toward an angle of zero.
@export var spring_stiffness: float = 0.0
@export var spring_damping: float = 0.0

var _drive: KerfDrive = KerfDrive.new()
## Since the start, with whole turns, which the bodies' own angles lose.
var _turned: float = 0.0
var _last_angle: float = NAN


## The level calls it before each step, with the two bodies and the global points at which they are held.
func kerf_drive(ends: Array, anchors: Array, delta: float) -> void:
	_drive.motor_speed = motor_speed
	_drive.motor_strength = max_torque
	_drive.stiffness = spring_stiffness
	_drive.damping = spring_damping
	_drive.lower_limit = lower_limit if has_limit else -INF
	_drive.upper_limit = upper_limit if has_limit else INF
	var angle: float = ends[1].global_rotation - ends[0].global_rotation
	_turned += 0.0 if is_nan(_last_angle) else wrapf(angle - _last_angle, -PI, PI)
	_last_angle = angle
	var give: float = _give_of(ends[0], ends[1], anchors[0]) + _give_of(ends[1], ends[0], anchors[1])
	if give == 0.0 or not _drive.is_needed(ends):
		return
	var speed: float = -KerfDrive.state_of(ends[0]).angular_velocity
	speed += KerfDrive.state_of(ends[1]).angular_velocity
	var impulse: float = _drive.impulse_for(start_angle + _turned, speed, give, delta)
	for end: int in range(2):
		if KerfDrive.is_dynamic(ends[end]):
			ends[end].apply_torque_impulse(impulse if end == 1 else -impulse)


## The spin that a unit of impulse gives the body. Pinned to something fixed, it turns about the pin.
func _give_of(body: PhysicsBody2D, other: PhysicsBody2D, anchor: Vector2) -> float:
	var state: PhysicsDirectBodyState2D = KerfDrive.state_of(body)
	if not KerfDrive.is_dynamic(body) or state.inverse_inertia == 0.0:
		return 0.0
	if KerfDrive.is_dynamic(other) or not is_class("PinJoint2D"):
		return state.inverse_inertia
	return 1.0 / (1.0 / state.inverse_inertia + body.global_position.distance_squared_to(anchor) / state.inverse_mass)
