# In Godot a heap of fragments, or one that is wedged in its hole, trembles for ever. This puts to sleep what has
# stayed in one place for a while. All go at the same moment, since one body that is awake wakes all that it touches.

const KerfSolid = preload("solid.gd")

const SECONDS: float = 1.0
# How far any part of a body may stray in that time, in meters.
const TOLERANCE: float = 0.03

var _clock: float = 0.0
# The poses in which the bodies began this period, for those that have not strayed.
var _poses: Dictionary = {}


# Call it just before a step, with the dynamic bodies that are awake.
func update(solids: Array, delta: float) -> void:
	_clock += delta
	for solid in solids:
		if _poses.has(solid) and _has_strayed(solid, _poses[solid]):
			_poses.erase(solid)
	if _clock < SECONDS:
		return
	_clock = 0.0
	var calm: Dictionary = _poses
	_poses = {}
	for solid in solids:
		if not solid.family.definition.empty() and solid.node.get("can_sleep"):
			_poses[solid] = solid.pose
			if calm.has(solid) and solid.velocity.length() < 10.0 * TOLERANCE / SECONDS:
				solid.node.set("sleeping", true)


func _has_strayed(solid: KerfSolid, start: Transform2D) -> bool:
	var shift: float = (solid.pose * solid.pivot).distance_to(start * solid.pivot)
	return shift + solid.pose.x.distance_to(start.x) * solid.radius() > TOLERANCE
