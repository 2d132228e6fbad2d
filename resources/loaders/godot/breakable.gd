extends RigidBody2D
# Swaps this body for the bodies under its Pieces node when an impact has enough energy.

signal broken(pieces)

# In joules.
export var break_energy: float = 0.0
export var pixels_per_meter: float = 32.0
export var is_fixed: bool = false

var _pieces: Node2D
var _is_broken: bool = false
# As they were before the last step, whose contacts Godot reports only after it has solved them.
var _velocity: Vector2
var _spin: float


func _ready() -> void:
	_pieces = get_node("Pieces")
	remove_child(_pieces)
	_velocity = linear_velocity
	_spin = angular_velocity


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _pieces != null:
		_pieces.free()


func _integrate_forces(state: Physics2DDirectBodyState) -> void:
	if _is_broken:
		return
	for contact in range(state.get_contact_count()):
		if _strike(state, contact):
			_is_broken = true
			call_deferred("_swap")
			return
	_velocity = state.linear_velocity
	_spin = state.angular_velocity


# Swaps the body for its pieces at the end of this frame.
func shatter() -> void:
	if not _is_broken:
		_is_broken = true
		call_deferred("_swap")


# Whether the contact breaks the body. If so, both sides carry on with the energy that is left.
func _strike(state: Physics2DDirectBodyState, contact: int) -> bool:
	var other: Object = state.get_contact_collider_object(contact)
	var other_share: float = 0.0
	if other is RigidBody2D and not other.get("is_fixed"):
		other_share = 1.0 / other.mass
	var own_share: float = 0.0 if is_fixed else 1.0 / mass
	var normal: Vector2 = state.get_contact_local_normal(contact)
	var other_velocity: Vector2 = state.get_contact_collider_velocity_at_position(contact)
	var speed: float = normal.dot(other_velocity - _velocity_at(state.get_contact_collider_position(contact)))
	if speed < pixels_per_meter or own_share + other_share == 0.0:
		return false

	var reduced_mass: float = 1.0 / (own_share + other_share)
	var energy: float = reduced_mass * pow(speed / pixels_per_meter, 2.0) / 2.0
	if energy <= break_energy:
		return false
	var impulse: Vector2 = normal * reduced_mass * speed * (1.0 - sqrt(1.0 - break_energy / energy))
	_velocity += impulse * own_share
	if other_share > 0.0:
		other.set_deferred("linear_velocity", other_velocity - impulse * other_share)
	return true


func _velocity_at(point: Vector2) -> Vector2:
	var arm: Vector2 = point - global_position
	return _velocity + Vector2(-arm.y, arm.x) * _spin


func _swap() -> void:
	var pieces: Array = _pieces.get_children()
	for piece in pieces:
		_pieces.remove_child(piece)
		if piece is RigidBody2D:
			piece.linear_velocity = _velocity_at(to_global(piece.position))
			piece.angular_velocity = _spin
		piece.transform = transform * piece.transform
		get_parent().add_child(piece)
		if owner != null and owner.has_method("keep_moving"):
			owner.keep_moving(piece)
	emit_signal("broken", pieces)
	queue_free()
