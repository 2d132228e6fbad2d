## Reaches pieces nearest first, by way of the borders between them and never across air.

const KerfShapes = preload("shapes.gd")
const KerfBond = preload("bond.gd")
const KerfSolid = preload("solid.gd")

## Distances this close count as equal, and the lower piece goes first.
const TIE: float = 0.000001

var reach: float = INF
## What `advance` has reached, and the point at which the blow entered that body.
var solid: KerfSolid
var piece: int
var source: Vector2

var _solids: Array[KerfSolid] = []
var _sources: Array[Vector2] = []
var _open: Array[Dictionary] = []
var _reached: Dictionary = {}
var _last: Dictionary


func start(struck: KerfSolid, points: Array) -> void:
	for point: Vector2 in points:
		var nearest: int = struck.family.nearest_of(struck.pieces, point)
		var at: Vector2 = struck.family.pieces[nearest].nearest_point(point)
		_open.append({"distance": 0.0, "key": Vector2(_solids.size(), nearest), "at": at})
	_solids.append(struck)
	_sources.append(points[0])


func advance() -> bool:
	while not _open.is_empty():
		var best: int = 0
		for index: int in range(1, _open.size()):
			if _comes_before(_open[index], _open[best]):
				best = index
		_last = _open[best]
		_open.remove_at(best)
		var key: Vector2 = _last["key"]
		if not _reached.has(key):
			_reached[key] = true
			solid = _solids[int(key.x)]
			source = _sources[int(key.x)]
			piece = int(key.y)
			return true
	return false


func pass_through() -> void:
	for index: int in solid.family.pieces[piece].bonds:
		var bond: KerfBond = solid.family.bonds[index]
		var key: Vector2 = Vector2(_last["key"].x, bond.other_than(piece))
		if _reached.has(key):
			continue
		var at: Vector2 = KerfShapes.nearest_on_edges(solid.family.border_of(bond), _last["at"])
		var away: float = _last["distance"] + at.distance_to(_last["at"])
		if away <= reach:
			_open.append({"distance": away, "key": key, "at": at})


func _comes_before(one: Dictionary, other: Dictionary) -> bool:
	if absf(one["distance"] - other["distance"]) > TIE:
		return one["distance"] < other["distance"]
	return one["key"] < other["key"] if one["key"] != other["key"] else one["at"] < other["at"]
