extends GrooveJoint2D
# Gives a groove a motor that moves body B along it.

const KerfDrive = preload("drive.gd")

# In pixels a second.
export var motor_speed: float = 0.0
# In kilograms times pixels per square second. At zero the motor is off.
export var max_force: float = 0.0

var _drive: KerfDrive = KerfDrive.new()
# In the frame of body A.
var _axis: Vector2 = Vector2.ZERO


# The level calls it before each step, with the two bodies and the global points at which they are held.
func kerf_drive(ends: Array, _anchors: Array, delta: float) -> void:
	_drive.motor_speed = motor_speed
	_drive.motor_strength = max_force
	if _axis == Vector2.ZERO:
		_axis = global_transform.y.rotated(-ends[0].global_rotation).normalized()
	var way: Vector2 = _axis.rotated(ends[0].global_rotation)
	# It pushes at the center of B: Godot's groove yields to a push that turns the body.
	var speed: float = 0.0
	var give: float = 0.0
	for end in range(2):
		var state: Physics2DDirectBodyState = KerfDrive.state_of(ends[end])
		var lever: float = (ends[1].global_position - ends[end].global_position).cross(way)
		speed += (state.linear_velocity.dot(way) + state.angular_velocity * lever) * (1.0 if end == 1 else -1.0)
		give += state.inverse_mass if KerfDrive.is_dynamic(ends[end]) else 0.0
	if give == 0.0 or not _drive.is_needed(ends):
		return
	var impulse: Vector2 = way * _drive.impulse_for(0.0, speed, give, delta)
	for end in range(2):
		if KerfDrive.is_dynamic(ends[end]):
			var arm: Vector2 = ends[1].global_position - ends[end].global_position
			ends[end].apply_impulse(arm, impulse if end == 1 else -impulse)
