# Dynamic bodies that pressed on each other in a step, or are jointed. Godot has stopped them as if nothing could
# break. Blending their velocities back toward those before the step undoes that, and keeps their momentum.

const KerfSolid = preload("solid.gd")

var solids: Array = []
var spent: float = 0.0
var has_freed: bool = false

var _fall: Vector2
var _square: float = 0.0
var _linear: float = 0.0


# Velocities are measured against `reference`. `fall` is what gravity adds in the step, or zero if something fixed
# holds the heap up.
func measure(reference: Vector2, fall: Vector2) -> void:
	_fall = fall
	for solid in solids:
		var change: Vector2 = _change_of(solid)
		var turn: float = solid.spin_before - solid.spin
		_square += (solid.mass * change.dot(change) + solid.inertia * turn * turn) / 2.0
		_linear += solid.mass * change.dot(solid.velocity - reference) + solid.inertia * solid.spin * turn


# The most that can still be spent, in joules.
func available() -> float:
	var calmest: float = clamp(-_linear / (2.0 * _square), 0.0, 1.0) if _square > 0.0 else 1.0
	return _loss_at(calmest) - spent


# If something came loose, it gives back all that was not spent. If not, it takes from the bounce what is owed.
func settle() -> void:
	if _square <= 0.0 or (not has_freed and spent <= max(_loss_at(0.0), 0.0)):
		return
	var root: float = sqrt(max(_linear * _linear + 4.0 * _square * (_loss_at(0.0) - spent), 0.0))
	var blend: float = clamp(((root if has_freed else -root) - _linear) / (2.0 * _square), 0.0, 1.0)
	for solid in solids:
		solid.push_to(solid.velocity + _change_of(solid) * blend, lerp(solid.spin, solid.spin_before, blend))


func _change_of(solid: KerfSolid) -> Vector2:
	return solid.velocity_before + _fall * solid.gravity_scale - solid.velocity


# At a blend from 0, as Godot left them, to 1, as they were.
func _loss_at(blend: float) -> float:
	return _square * (1.0 - blend * blend) + _linear * (1.0 - blend)
