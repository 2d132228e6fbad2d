extends DampedSpringJoint2D
## A spring that is slack while its length is between two limits, in pixels.

@export var lower_limit: float = 0.0
@export var upper_limit: float = 0.0

var _taut_damping: float = NAN


## The level calls it before each step, with the two bodies and the global points at which they are held.
func kerf_drive(_ends: Array, anchors: Array, _delta: float) -> void:
	if is_nan(_taut_damping):
		_taut_damping = damping
	var span: float = anchors[0].distance_to(anchors[1])
	# To Godot, a rest length of zero means the joint's own length.
	rest_length = maxf(clampf(span, lower_limit, upper_limit), 0.001)
	damping = 0.0 if span > lower_limit and span < upper_limit else _taut_damping
