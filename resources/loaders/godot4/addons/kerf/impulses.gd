## Godot reports no impulse for the first step of a contact, so this works them out from the velocities before it.

const KerfSolid = preload("solid.gd")
const KerfContact = preload("contact.gd")

const ITERATIONS: int = 16
## It stops once no contact changes its speed by more, in m/s.
const SETTLED_SPEED: float = 0.005


## Sets each contact's approach speed and impulse. A motion is a velocity with the spin as its z.
static func solve(contacts: Array[KerfContact]) -> void:
	var index_of: Dictionary = {}
	var motions: Array[Vector3] = []
	var rows: Array[Array] = []
	for contact: KerfContact in contacts:
		var row: Array = []
		var give: float = 0.0
		for solid: KerfSolid in [contact.a, contact.b]:
			if not index_of.has(solid):
				index_of[solid] = motions.size()
				motions.append(Vector3(solid.velocity_before.x, solid.velocity_before.y, solid.spin_before))
			var point: Vector2 = contact.on_a if solid == contact.a else contact.on_b
			var way: Vector2 = -contact.normal if solid == contact.a else contact.normal
			var push: Vector3 = Vector3(way.x, way.y, solid.pose_before.basis_xform(point - solid.pivot).cross(way))
			var response: Vector3 = push * _mobility_of(solid)
			contact.approach_speed -= push.dot(motions[index_of[solid]])
			give += push.dot(response)
			row.append_array([index_of[solid], push, response])
		row.append(give)
		rows.append(row)
	for _iteration: int in range(ITERATIONS):
		if _relax(contacts, rows, motions) < SETTLED_SPEED:
			return


static func _mobility_of(solid: KerfSolid) -> Vector3:
	if solid.is_fixed():
		return Vector3.ZERO
	return Vector3(1.0 / solid.mass, 1.0 / solid.mass, 1.0 / solid.inertia if solid.inertia > 0.0 else 0.0)


## A row has, for A and then B, the index of its motion, the way it is pushed and how it responds; then their give.
## Returns the greatest change of speed.
static func _relax(contacts: Array[KerfContact], rows: Array[Array], motions: Array[Vector3]) -> float:
	var greatest: float = 0.0
	for index: int in range(rows.size()):
		var row: Array = rows[index]
		var parting: float = motions[row[0]].dot(row[1]) + motions[row[3]].dot(row[4])
		var change: float = maxf(-parting / row[6], -contacts[index].impulse)
		if change != 0.0:
			contacts[index].impulse += change
			motions[row[0]] += row[2] * change
			motions[row[3]] += row[5] * change
			greatest = maxf(greatest, absf(change) * row[6])
	return greatest
