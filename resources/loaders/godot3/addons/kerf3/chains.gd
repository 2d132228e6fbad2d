# A chain stops only what comes from the right of its direction. Godot's own one-way shapes let a body that slides
# from link to link fall through, so this makes an exception of each rigid body while it is behind a body of chains.

const KerfShapes = preload("shapes.gd")
const KerfPiece = preload("piece.gd")
const KerfSolid = preload("solid.gd")
const KerfFilters = preload("filters.gd")

# How many links share a box.
const RUN_LINKS: int = 16

# For each body whose solid shapes are all chains: its runs of links, and the set of solids that pass through it.
var _records: Dictionary = {}


func add(solid: KerfSolid) -> void:
	var runs: Array = []
	for number in solid.shapes():
		var piece: KerfPiece = solid.family.pieces[number]
		if piece.is_sensor():
			continue
		if not piece.is_chain:
			return
		for first in range(0, piece.edges.size(), 2 * RUN_LINKS):
			var edges: PoolVector2Array = PoolVector2Array()
			for i in range(first, int(min(first + 2 * RUN_LINKS, piece.edges.size()))):
				edges.append(piece.edges[i])
			runs.append({"edges": edges, "box": KerfShapes.box_of(edges)})
	if not runs.empty():
		_records[solid] = {"runs": runs, "passing": {}}


func remove(solid: KerfSolid) -> void:
	_records.erase(solid)
	for chain in _records:
		_let_pass(chain, solid, false)


# Call it just before a step, with the dynamic bodies that are awake.
func update(solids: Array, filters: KerfFilters, delta: float) -> void:
	for chain in _records:
		for solid in solids:
			if solid != chain and not filters.keeps_apart(chain.node, solid.node):
				var reach: float = solid.radius() + solid.velocity.length() * delta
				var center: Vector2 = chain.to_pieces(solid.pose * solid.pivot)
				_let_pass(chain, solid, _is_behind(_records[chain]["runs"], center, reach))


func _let_pass(chain: KerfSolid, solid: KerfSolid, passes: bool) -> void:
	var passing: Dictionary = _records[chain]["passing"]
	if passes and not passing.has(solid):
		passing[solid] = true
		chain.node.call("add_collision_exception_with", solid.node)
	elif not passes and passing.erase(solid):
		chain.node.call("remove_collision_exception_with", solid.node)


# Whether the point is behind the nearest link, and no other in reach faces it.
func _is_behind(runs: Array, point: Vector2, reach: float) -> bool:
	var least: float = INF
	var is_behind: bool = false
	for run in runs:
		var edges: PoolVector2Array = run["edges"]
		for i in range(0, edges.size() if run["box"].grow(reach).has_point(point) else 0, 2):
			var foot: Vector2 = KerfShapes.nearest_on_segment(edges[i], edges[i + 1], point)
			var gap: float = foot.distance_to(point)
			var faces_it: bool = (edges[i + 1] - edges[i]).cross(point - edges[i]) <= 0.0
			if faces_it and gap <= reach and foot != edges[i] and foot != edges[i + 1]:
				return false
			if gap <= reach and (gap < least or (gap == least and faces_it)):
				least = gap
				is_behind = not faces_it
	return is_behind
