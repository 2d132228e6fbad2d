# Keeps each joint of the world, the game's too, on the piece that it holds.

const KerfSolid = preload("solid.gd")
const KerfBodies = preload("bodies.gd")

# For each joint: its bodies, its frame in A, the point at which it holds B, and where it is anchored in each.
var _records: Dictionary = {}


# Godot takes a joint's anchors from where its node is, so this must be called before the bodies move.
func add(joint: Joint2D) -> void:
	var ends: Array = _ends_of(joint)
	if ends[0] == null:
		_records[joint] = {"ends": ends}
		return
	var held: Vector2 = Vector2(0.0, _reach_of(joint))
	var anchors: Array = joint.get_meta("kerf_anchors") if joint.has_meta("kerf_anchors") else [Vector2.ZERO, held]
	var to_a: Transform2D = ends[0].global_transform.affine_inverse() * joint.global_transform
	var to_b: Transform2D = to_a
	if ends[1] != null:
		to_b = ends[1].global_transform.affine_inverse() * joint.global_transform
	anchors = [to_a * anchors[0], to_b * anchors[1]]
	_records[joint] = {"ends": ends, "frame": to_a, "held": to_b * held, "anchors": anchors}


func remove(joint: Node) -> void:
	_records.erase(joint)


# Notes the joints to which the game has given other bodies.
func refresh() -> void:
	for joint in _records.keys():
		if _ends_of(joint) != _records[joint]["ends"]:
			add(joint)


# Has each joint with a motor, a limit or a spring of the add-on's push for the next step. Another level
# sees to its own.
func drive(level: Node, delta: float) -> void:
	for joint in _records:
		if not joint.has_method("kerf_drive") or not level.is_a_parent_of(joint):
			continue
		var ends: Array = _ends_of(joint)
		if ends[0] != null and ends[1] != null:
			var anchors: Array = _records[joint]["anchors"]
			joint.call("kerf_drive", ends, [ends[0].to_global(anchors[0]), ends[1].to_global(anchors[1])], delta)


# For each body, those that it is jointed to. `solids` is by node.
func ties(solids: Dictionary) -> Dictionary:
	var result: Dictionary = {}
	for joint in _records:
		var ends: Array = _ends_of(joint)
		for end in range(2):
			if solids.has(ends[end]):
				var other: KerfSolid = solids[ends[1 - end]] if solids.has(ends[1 - end]) else KerfSolid.new()
				result[solids[ends[end]]] = result.get(solids[ends[end]], []) + [other]
	return result


# Moves the joints of a body to its heirs, whose nodes are in the tree, and then its riders.
func pass_on(parent: KerfSolid, bodies: KerfBodies) -> void:
	var moves: Dictionary = {}
	for joint in _records.keys():
		var ends: Array = _ends_of(joint)
		var end: int = ends.find(parent.node)
		if end >= 0 and ends == _records[joint]["ends"] and ends[0] != null:
			ends[end] = bodies.heir_at(parent, _records[joint]["anchors"][end]).node
			moves[joint] = ends
			_catch_up(joint)
	# A joint may itself be a rider, and lose its paths in the move.
	bodies.pass_riders_on(parent)
	for joint in moves:
		joint.node_b = NodePath()
		joint.node_a = joint.get_path_to(moves[joint][0])
		if moves[joint][1] != null:
			joint.node_b = joint.get_path_to(moves[joint][1])
		add(joint)


func _ends_of(joint: Joint2D) -> Array:
	var a: PhysicsBody2D = joint.get_node_or_null(joint.node_a) as PhysicsBody2D
	return [a, joint.get_node_or_null(joint.node_b) as PhysicsBody2D]


# Where B is held, along the joint's y axis.
func _reach_of(joint: Joint2D) -> float:
	if joint is DampedSpringJoint2D:
		return joint.get("length")
	return joint.get("initial_offset") if joint is GrooveJoint2D else 0.0


# Puts the joint's node where its bodies have gone.
func _catch_up(joint: Joint2D) -> void:
	var record: Dictionary = _records[joint]
	var a: Node2D = record["ends"][0]
	var b: Node2D = record["ends"][1] if record["ends"][1] != null else a
	joint.global_transform = a.global_transform * record["frame"]
	var held: Vector2 = joint.to_local(b.to_global(record["held"]))
	if joint is DampedSpringJoint2D:
		if joint.get("rest_length") == 0.0:
			joint.set("rest_length", joint.get("length"))
		joint.rotate(held.angle() - PI / 2.0)
		joint.set("length", held.length())
	elif joint is GrooveJoint2D:
		joint.set("initial_offset", held.y)
	var anchors: Array = record["anchors"]
	joint.set_meta("kerf_anchors", [joint.to_local(a.to_global(anchors[0])), joint.to_local(b.to_global(anchors[1]))])
