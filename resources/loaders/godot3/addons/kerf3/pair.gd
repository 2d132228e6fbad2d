# All the contacts of two bodies in a step. A side is 0 or 1.

const KerfShapes = preload("shapes.gd")
const KerfSolid = preload("solid.gd")
const KerfContact = preload("contact.gd")

# A slower approach is rest.
const LEAST_SPEED: float = 0.05
# A contact with less of the strongest one's impulse does not start a crack of its own.
const LEAST_POINT_SHARE: float = 0.15

var solids: Array = []
# From the first to the second, times the impulse.
var normal: Vector2
var impulse: float = 0.0
var energy: float = 0.0
# The part of the energy with which they part again.
var bounce: float = 0.0

var _contacts: Array = []
var _speed: float = 0.0
var _strongest: float = 0.0


func add(contact: KerfContact) -> void:
	if solids.empty():
		solids = [contact.a, contact.b]
	_contacts.append(contact)
	normal += contact.normal * (contact.impulse if contact.a == solids[0] else -contact.impulse)
	impulse += contact.impulse
	_strongest = max(_strongest, contact.impulse)
	if contact.approach_speed >= LEAST_SPEED:
		var added: float = contact.impulse * contact.approach_speed / 2.0
		energy += added
		bounce += added * contact.restitution * contact.restitution
		_speed = max(_speed, contact.approach_speed)


func mean_on(side: int) -> Vector2:
	var sum: Vector2 = Vector2.ZERO
	for contact in _contacts:
		sum += _point_on(contact, side) * (contact.impulse / impulse)
	return sum


# Where cracks start.
func points_on(side: int) -> Array:
	var solid: KerfSolid = solids[side]
	var mean: Vector2 = mean_on(side)
	var points: Array = []
	if _contacts.size() == 1 or solid.family.pieces[solid.family.nearest_of(solid.pieces, mean)].gap_to(mean) <= 0.03:
		points.append(mean)
	for contact in _contacts:
		if _contacts.size() > 1 and contact.impulse >= LEAST_POINT_SHARE * _strongest:
			points.append(_point_on(contact, side))
	return points


# The narrower body's, across the normal.
func width() -> float:
	var across: Vector2 = KerfShapes.left_of(KerfShapes.unit_or(normal, Vector2(0, 1)))
	return min(solids[0].width_along(across), solids[1].width_along(across))


# What the two would have lost had they met alone.
func own_loss() -> float:
	var give: float = 0.0
	for side in range(2):
		var solid: KerfSolid = solids[side]
		if not solid.is_fixed():
			var lever: float = solid.pose.basis_xform(mean_on(side) - solid.pivot).cross(normal.normalized())
			give += 1.0 / solid.mass + (lever * lever / solid.inertia if solid.inertia > 0.0 else 0.0)
	return _speed * _speed / (2.0 * give) if give > 0.0 else INF


func _point_on(contact: KerfContact, side: int) -> Vector2:
	return contact.on_a if contact.a == solids[side] else contact.on_b
