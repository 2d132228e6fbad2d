# What slides over a row of pieces sinks in a little, and would catch on their corners. So each straight stretch of a
# body's outside that spans several pieces gets one edge to slide on, and the pieces step back behind it.

const KerfShapes = preload("shapes.gd")
const KerfPiece = preload("piece.gd")
const KerfSolid = preload("solid.gd")

# The sine of the greatest angle between two edges of a stretch.
const STRAIGHT: float = 0.002

# The two ends of each.
var stretches: PoolVector2Array = PoolVector2Array()

# For a piece, the edges that it has in those stretches.
var _edges_of: Dictionary = {}


func find(solid: KerfSolid) -> void:
	var edges: Array = []
	var starting_at: Dictionary = {}
	for number in solid.pieces:
		var piece: KerfPiece = solid.family.pieces[number]
		var exposed: PoolVector2Array = solid.family.exposed_edges_of(piece)
		for i in range(0, 0 if piece.is_sensor() else exposed.size(), 2):
			# A tiny edge would follow itself.
			if _key_of(exposed[i]) == _key_of(exposed[i + 1]):
				continue
			edges.append({"from": exposed[i], "to": exposed[i + 1], "piece": piece})
			starting_at[_key_of(exposed[i])] = edges.back()
	for edge in edges:
		var next: Dictionary = starting_at.get(_key_of(edge["to"]), {})
		if not next.empty() and _goes_on(edge["to"] - edge["from"], next["to"] - next["from"]):
			edge["next"] = next
			next["follows"] = true
	for first in edges:
		if first.has("next") and not first.has("follows"):
			_add_stretch(first)


func touch(piece: KerfPiece) -> bool:
	return _edges_of.has(piece)


# The piece's fixtures, less what lies within `depth` of a stretch.
func fixtures_of(piece: KerfPiece, depth: float) -> Array:
	var fixtures: Array = []
	for whole in piece.fixtures:
		var rest: PoolVector2Array = whole
		for edge in _edges_of[piece]:
			var inward: Vector2 = KerfShapes.left_of(edge["to"] - edge["from"]).normalized()
			if _lies_along(whole, edge["from"], inward, depth):
				rest = KerfShapes.clipped(rest, edge["from"] + inward * depth, inward)
		# One that is thinner than the step back stays as it is.
		fixtures.append(rest if KerfShapes.area_of(rest) > depth * depth / 4.0 else whole)
	return fixtures


# Adding one turns a negative zero into the same key as zero.
func _key_of(point: Vector2) -> Vector2:
	return (point / (5.0 * KerfShapes.TOLERANCE)).round() + Vector2.ONE


func _goes_on(way: Vector2, next_way: Vector2) -> bool:
	return way.dot(next_way) > 0.0 and abs(way.normalized().cross(next_way.normalized())) < STRAIGHT


func _add_stretch(first: Dictionary) -> void:
	var edge: Dictionary = first
	var end: Vector2 = first["to"]
	while not edge.empty() and not edge.has("is_taken"):
		edge["is_taken"] = true
		_edges_of[edge["piece"]] = _edges_of.get(edge["piece"], []) + [edge]
		end = edge["to"]
		edge = edge.get("next", {})
		# A gentle curve is straight at each corner, but not as a whole.
		if not edge.empty() and not _goes_on(first["to"] - first["from"], edge["to"] - edge["from"]):
			break
	stretches.append(first["from"])
	stretches.append(end)


# A hollow piece also has fixtures that reach across the line of an edge.
func _lies_along(fixture: PoolVector2Array, point: Vector2, inward: Vector2, depth: float) -> bool:
	for corner in fixture:
		if inward.dot(corner - point) < -depth:
			return false
	return true
