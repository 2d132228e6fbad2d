extends Node2D
# The root of a level. It breaks and cuts the bodies, moves the kinematic ones, and sets the gravity.
#
# Its calls take global positions and lengths in pixels. They are carried out just before the next physics step, so
# they may be made from anywhere.
#
# The scripts know each other by names that start with Kerf, since a game's `class_name` would win over any other.

# A body was broken or cut, and these take its place. It is then freed.
signal body_split(body, pieces)

const KerfShapes = preload("shapes.gd")
const KerfSolid = preload("solid.gd")
const KerfContact = preload("contact.gd")
const KerfImpulses = preload("impulses.gd")
const KerfBlows = preload("blows.gd")
const KerfSpending = preload("spending.gd")
const KerfSplitting = preload("splitting.gd")
const KerfBlast = preload("blast.gd")
const KerfSlicing = preload("slicing.gd")
const KerfUnits = preload("units.gd")
const KerfBodies = preload("bodies.gd")
const KerfJoints = preload("joints.gd")
const KerfFilters = preload("filters.gd")
const KerfChains = preload("chains.gd")
const KerfSettling = preload("settling.gd")
const KerfMotion = preload("motion.gd")

# It runs after the game's scripts, so that it sees the velocities with which a step starts.
const PRIORITY: int = 1000000

export var sets_gravity: bool = true
export var gravity: Vector2 = Vector2.ZERO

# Totals since the start. The energy is in joules.
var broken_bonds: int = 0
var spent_energy: float = 0.0

var _units: KerfUnits = KerfUnits.new()
var _bodies: KerfBodies = KerfBodies.new()
var _joints: KerfJoints = KerfJoints.new()
var _filters: KerfFilters = KerfFilters.new()
var _chains: KerfChains = KerfChains.new()
var _settling: KerfSettling = KerfSettling.new()
var _motion: KerfMotion = KerfMotion.new()
# By node: the level's bodies and the game's rigid ones, and those of both that are not static.
var _solids: Dictionary = {}
var _movers: Dictionary = {}
# The set of solids that can break.
var _breakables: Dictionary = {}
# The set of nodes that have entered the tree since the last step.
var _arrivals: Dictionary = {}
var _requests: Array = []
# Zero unless a step has been made whose blows are yet to be resolved.
var _step_seconds: float = 0.0


func _enter_tree() -> void:
	process_priority = PRIORITY
	_units.pixels_per_meter = get_meta("kerf_pixels_per_meter")
	_bodies.units = _units
	_motion.units = _units
	get_tree().connect("node_added", self, "_on_node_added")
	get_tree().connect("node_removed", self, "_on_node_removed")
	get_tree().connect("physics_frame", self, "_on_physics_frame")
	_find_arrivals(get_viewport())


func _exit_tree() -> void:
	get_tree().disconnect("node_added", self, "_on_node_added")
	get_tree().disconnect("node_removed", self, "_on_node_removed")
	get_tree().disconnect("physics_frame", self, "_on_physics_frame")
	for node in _solids.keys():
		_on_node_removed(node)
	_joints = KerfJoints.new()
	_arrivals.clear()


func _ready() -> void:
	_set_up_textures(self)
	if sets_gravity:
		var space: RID = get_world_2d().space
		Physics2DServer.area_set_param(space, Physics2DServer.AREA_PARAM_GRAVITY, gravity.length())
		Physics2DServer.area_set_param(space, Physics2DServer.AREA_PARAM_GRAVITY_VECTOR, gravity.normalized())


func _physics_process(delta: float) -> void:
	_admit_arrivals()
	_joints.refresh()
	var requests: Array = _requests
	_requests = []
	for request in requests:
		for solid in _solids.values():
			_motion.read(solid)
		callv(request[0], request[1])
		_carry_out(_solids.values())
	_admit_arrivals()
	_joints.drive(self, delta)
	var awake: Array = []
	for node in _movers:
		var mover: KerfSolid = _movers[node]
		_motion.remember(mover)
		if mover.was_awake and not mover.is_fixed():
			awake.append(mover)
		if node.has_meta("kerf_velocity") and is_a_parent_of(node):
			var velocity: Vector2 = node.get_meta("kerf_velocity")
			var spin: float = node.get_meta("kerf_spin")
			node.transform = Transform2D(node.rotation + spin * delta, node.position + velocity * delta)
	_chains.update(awake, _filters, delta)
	_settling.update(awake, delta)
	_step_seconds = delta


# Cuts each cuttable body that the segment passes through from edge to edge.
func slice(from: Vector2, to: Vector2) -> void:
	if _is_sound(from.length() + to.length(), "slice") and from != to:
		_requests.append(["_slice", [from, to]])


# Each breakable body in sight may spend `energy` joules on its bonds, and each dynamic one gains `speed`, in pixels a
# second. Both fade to nothing at the radius.
func explode(center: Vector2, radius: float, energy: float, speed: float) -> void:
	if _is_sound(center.length() + abs(speed) + radius if radius > 0.0 and energy >= 0.0 else NAN, "explode"):
		_requests.append(["_explode", [center, radius, energy, speed]])


# Spends `energy` joules on the body's bonds, outward from the point.
func break_body(body: Node2D, point: Vector2, energy: float) -> void:
	if _is_sound(point.length() if body != null and energy >= 0.0 else NAN, "break_body"):
		_requests.append(["_break_body", [body.get_instance_id(), point, energy]])


# For each polygon of one of the level's bodies, its global `outline`, `holes` and convex `fixtures`.
func pieces_of(body: Node2D) -> Array:
	var solid: KerfSolid = _solid_of(body)
	var pieces: Array = []
	var to_world: Transform2D = body.global_transform * Transform2D(0.0, -_units.to_pixels(solid.pivot))
	for number in solid.pieces:
		var rings: Array = _placed(solid.family.pieces[number].rings, to_world)
		var outline: PoolVector2Array = rings.pop_front()
		var fixtures: Array = _placed(solid.family.pieces[number].fixtures, to_world)
		pieces.append({"outline": outline, "holes": rings, "fixtures": fixtures})
	return pieces


func _placed(rings: Array, to_world: Transform2D) -> Array:
	var result: Array = []
	for ring in rings:
		result.append(KerfShapes.moved(_units.ring_in_pixels(ring), to_world))
	return result


func _is_sound(number: float, call_name: String) -> bool:
	if is_nan(number) or is_inf(number):
		push_error("Kerf: %s was given a value that is missing, not finite or out of range." % call_name)
		return false
	return true


func _slice(from: Vector2, to: Vector2) -> void:
	for solid in _solids.values():
		if not solid.family.definition.empty() and solid.family.definition.get("cuttable", true):
			KerfSlicing.new().run(solid, _units.to_meters(from), _units.to_meters(to), _solids.values())


func _explode(center: Vector2, radius: float, energy: float, speed: float) -> void:
	var blast: KerfBlast = KerfBlast.new()
	blast.center = _units.to_meters(center)
	blast.radius = radius / _units.pixels_per_meter
	blast.energy = energy
	blast.speed = speed / _units.pixels_per_meter
	blast.run(_solids.values())


func _break_body(id: int, point: Vector2, energy: float) -> void:
	var solid: KerfSolid = _solids.get(instance_from_id(id))
	if solid != null and solid.is_breakable:
		KerfSpending.new().outward(solid, solid.to_pieces(_units.to_meters(point)), energy)


func _find_arrivals(node: Node) -> void:
	_on_node_added(node)
	for child in node.get_children():
		_find_arrivals(child)


func _on_node_added(node: Node) -> void:
	if node is PhysicsBody2D or node is Joint2D:
		_arrivals[node] = true


func _on_node_removed(node: Node) -> void:
	_arrivals.erase(node)
	_joints.remove(node)
	if _solids.has(node):
		_motion.release(_solids[node])
		_chains.remove(_solids[node])
		_breakables.erase(_solids[node])
		_solids.erase(node)
		_movers.erase(node)
		_filters.remove(node)


func _admit_arrivals() -> void:
	var first_seen: Array = []
	for node in _arrivals:
		if node.get_world_2d() != get_world_2d() or node.is_queued_for_deletion() or _solids.has(node):
			continue
		if node is Joint2D:
			_joints.add(node as Joint2D)
			continue
		var solid: KerfSolid = _solid_of(node)
		if solid.family.definition.empty() and not node is RigidBody2D:
			continue
		_admit(solid)
		if solid.family.child_count == 0 and not solid.is_started:
			solid.is_started = true
			first_seen.append(solid)
	_arrivals.clear()
	for solid in first_seen:
		if solid.type == "static" and solid.is_breakable:
			KerfSplitting.find_supports(solid, _solids.values())
		elif not solid.is_fixed() and not solid.family.definition.get("awake", true):
			_put_to_sleep(solid.node as RigidBody2D)


func _admit(solid: KerfSolid) -> void:
	_solids[solid.node] = solid
	if solid.is_breakable:
		_breakables[solid] = true
	if solid.type != "static":
		_movers[solid.node] = solid
	if not solid.family.definition.empty():
		_filters.add(solid.node as PhysicsBody2D, int(solid.surface().get("groupIndex", 0)))
		_chains.add(solid)
	_motion.read(solid)


# A node keeps its solid while it is out of the tree. A body of the game's, or of another level, gets an empty one.
func _solid_of(node: Node2D) -> KerfSolid:
	var is_own: bool = is_a_parent_of(node)
	if is_own and node.has_meta("kerf_solid") and node.get_meta("kerf_solid").node == node:
		return node.get_meta("kerf_solid")
	var solid: KerfSolid = KerfSolid.new()
	solid.node = node
	solid.type = "kinematic"
	if is_own and node.has_meta("kerf_definition"):
		solid.read(node.get_meta("kerf_definition"))
		solid.family.name = node.get_meta("kerf_name") if node.has_meta("kerf_name") else String(node.name)
		node.set_meta("kerf_solid", solid)
		for part in node.get_children():
			if not part is Polygon2D or not part.has_meta("kerf_part") or part.has_meta("kerf_strip"):
				continue
			if solid.family.definition.has("texture"):
				solid.family.textures[solid.family.definition["texture"]["file"]] = part.get("texture")
			elif part.has_meta("kerf_texture"):
				solid.family.textures[part.get_meta("kerf_texture")] = part.get("texture")
	return solid


# Godot wakes a body when it takes in its shapes, which it puts off until a step or a test of motion.
func _put_to_sleep(body: RigidBody2D) -> void:
	if body.linear_velocity == Vector2.ZERO and body.angular_velocity == 0.0:
		body.test_motion(Vector2.ZERO)
		body.sleeping = true


# Godot 3 keeps these two settings on a texture, where a scene cannot reach them.
func _set_up_textures(node: Node) -> void:
	var texture: Texture = node.get("texture") if node is Polygon2D or node is Sprite else null
	if texture != null and node.has_meta("kerf_repeats") and not texture.flags & Texture.FLAG_REPEAT:
		texture.flags |= Texture.FLAG_REPEAT
	if texture != null and has_meta("kerf_pixel_art") and texture.flags & Texture.FLAG_FILTER:
		texture.flags &= ~Texture.FLAG_FILTER
	for child in node.get_children():
		_set_up_textures(child)


func _on_physics_frame() -> void:
	if _step_seconds == 0.0:
		return
	var fall: Vector2 = _units.to_meters(_gravity_of_world()) * _step_seconds
	_step_seconds = 0.0
	var jolted: Array = []
	var energy: float = 0.0
	for solid in _movers.values():
		if not solid.was_awake and _motion.is_asleep(solid):
			continue
		_motion.read(solid)
		if solid.is_fixed():
			continue
		_motion.sweep(solid)
		# Only a body that was awake has all of the step's contacts, so those are asked first.
		if _motion.is_jolted(solid, fall):
			jolted.insert(jolted.size() if solid.was_awake else 0, solid)
			energy += _motion.energy_of_jolt(solid, fall)
	if energy > 0.0 and energy > _least_blow():
		_resolve_blows(jolted, fall)


func _least_blow() -> float:
	var least: float = INF
	for solid in _breakables:
		_motion.read_toughness(solid)
		least = min(least, KerfSpending.least_blow_on(solid))
	return least


func _resolve_blows(jolted: Array, fall: Vector2) -> void:
	var contacts: Array = _motion.contacts_around(jolted, _solids)
	for contact in contacts:
		if contact.a.is_breakable or contact.b.is_breakable:
			KerfImpulses.solve(contacts)
			KerfBlows.new().resolve(contacts, _joints.ties(_solids), fall)
			_carry_out(_solids.values())
			return


func _gravity_of_world() -> Vector2:
	var space: RID = get_world_2d().space
	var way: Vector2 = Physics2DServer.area_get_param(space, Physics2DServer.AREA_PARAM_GRAVITY_VECTOR)
	return way * Physics2DServer.area_get_param(space, Physics2DServer.AREA_PARAM_GRAVITY)


# The game hears of the splits only when all are made, since it may change the tree.
func _carry_out(solids: Array) -> void:
	var parents: Array = []
	for solid in solids:
		broken_bonds += solid.broken_bonds
		spent_energy += solid.spent_energy
		solid.broken_bonds = 0
		solid.spent_energy = 0.0
		KerfSplitting.split(solid)
		if not solid.heirs.empty():
			_replace(solid)
			parents.append(solid)
		elif solid.is_pushed:
			_motion.write(solid)
	for parent in parents:
		var pieces: Array = []
		for heir in parent.heirs:
			pieces.append(heir.node)
		parent.node.queue_free()
		if parent.is_breakable:
			parent.node.emit_signal("broken", pieces)
		emit_signal("body_split", parent.node, pieces)


func _replace(parent: KerfSolid) -> void:
	var folder: Node = parent.node.get_parent()
	var to_folder: Transform2D = parent.node.transform * parent.node.global_transform.affine_inverse()
	# The game may have given the parent a mass of its own.
	var total: float = 0.0
	for heir in parent.heirs:
		total += heir.mass
	for heir in parent.heirs:
		if not parent.is_fixed():
			heir.inertia *= parent.mass / total
			heir.mass *= parent.mass / total
		heir.is_pushed = false
		heir.node = _bodies.make_heir(parent, heir)
		heir.node.transform = to_folder * heir.node.transform
		heir.node.set_meta("kerf_solid", heir)
		folder.add_child(heir.node)
		folder.move_child(heir.node, parent.node.get_index())
		_admit(heir)
	_joints.pass_on(parent, _bodies)
	_on_node_removed(parent.node)
