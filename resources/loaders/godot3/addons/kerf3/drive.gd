# A motor, a spring and two limits that act along one coordinate of a joint. They push from outside Godot's solver,
# once in each step, so they learn the load that they work against from what the last push achieved.

# Of what lies past a limit, the share that a step takes back.
const CORRECTION: float = 0.2
# How much of a surprise in one step goes into the load.
const LEARNING_RATE: float = 0.5

var motor_speed: float = 0.0
var motor_strength: float = 0.0
var stiffness: float = 0.0
var damping: float = 0.0
var lower_limit: float = -INF
var upper_limit: float = INF

# The impulse that everything else takes out of the motion in a step.
var _load: float = 0.0
var _last_impulse: float = 0.0
var _last_speed: float = NAN


static func is_dynamic(body: PhysicsBody2D) -> bool:
	return Physics2DServer.body_get_mode(body.get_rid()) >= Physics2DServer.BODY_MODE_RIGID


# Godot 3 has one such object for all bodies, so it is good only until the next call.
static func state_of(body: PhysicsBody2D) -> Physics2DDirectBodyState:
	return Physics2DServer.body_get_direct_state(body.get_rid())


# Whether to push in this step. A running motor keeps the bodies awake, and anything else lets them sleep.
func is_needed(ends: Array) -> bool:
	var is_running: bool = motor_speed != 0.0 and motor_strength > 0.0
	for body in ends:
		if is_dynamic(body) and (is_running or not state_of(body).sleeping):
			return true
	return false


# `give` is the speed that a unit of impulse adds.
func impulse_for(place: float, speed: float, give: float, delta: float) -> float:
	if not is_nan(_last_speed):
		_load = lerp(_load, _last_impulse - (speed - _last_speed) / give, LEARNING_RATE)
	var unaided: float = speed - _load * give
	var impulse: float = clamp((motor_speed - unaided) / give, -motor_strength * delta, motor_strength * delta)
	# The spring is taken at the end of the step, which keeps a stiff one steady.
	var resistance: float = delta * (stiffness * delta + damping)
	impulse -= (stiffness * delta * place + resistance * (unaided + impulse * give)) / (1.0 + resistance * give)
	var next: float = unaided + impulse * give
	var least: float = (lower_limit - place) / delta * (CORRECTION if place < lower_limit else 1.0)
	var most: float = (upper_limit - place) / delta * (CORRECTION if place > upper_limit else 1.0)
	_last_speed = speed
	_last_impulse = impulse + (max(least, min(next, most)) - next) / give
	return _last_impulse
