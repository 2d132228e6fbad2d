## The pieces and bonds of one of a level's bodies, and of all that came from it.

const KerfShapes = preload("shapes.gd")
const KerfPiece = preload("piece.gd")
const KerfBond = preload("bond.gd")

## The body's entry in the layout.
var definition: Dictionary
var name: String
var child_count: int = 0
var pieces: Array[KerfPiece] = []
var bonds: Array[KerfBond] = []
## The images of its textures, by their paths in the layout.
var textures: Dictionary = {}


## The body's entry for its texture, or else that of the piece's material. Empty if neither has an image.
func texture_of(piece: KerfPiece) -> Dictionary:
	var entry: Dictionary = definition.get("texture", piece.surface.get("texture", {}))
	return entry if textures.get(entry.get("file")) != null else {}


func add_piece(piece: KerfPiece) -> int:
	pieces.append(piece)
	return pieces.size() - 1


func add_bond(bond: KerfBond) -> void:
	pieces[bond.a].bonds.append(bonds.size())
	pieces[bond.b].bonds.append(bonds.size())
	bonds.append(bond)


func remove_bond(number: int) -> void:
	for piece: KerfPiece in [pieces[bonds[number].a], pieces[bonds[number].b]]:
		piece.bonds.erase(number)
		piece.is_exposure_known = false
	bonds[number] = null


func read_bond(entry: Dictionary) -> void:
	var bond: KerfBond = KerfBond.new()
	bond.a = int(entry["a"])
	bond.b = int(entry["b"])
	bond.length = entry["length"]
	bond.is_unbreakable = entry.get("unbreakable", false)
	bond.toughness = definition.get("toughness", 0.0)
	if definition.get("toughnessByPiece", false):
		bond.toughness = minf(pieces[bond.a].toughness(), pieces[bond.b].toughness())
	bond.toughness *= entry.get("strength", 1.0)
	add_bond(bond)


## Never empty: a bond whose pieces share no border gets one between their centers.
func border_of(bond: KerfBond) -> PackedVector2Array:
	if bond.border.is_empty():
		bond.border = KerfShapes.border_between(pieces[bond.a].edges, pieces[bond.b].edges)
	if bond.border.is_empty():
		bond.border = _shared_corner(pieces[bond.a].edges, pieces[bond.b].edges, bond.length)
	if bond.border.is_empty():
		var from: Vector2 = pieces[bond.a].center
		var to: Vector2 = pieces[bond.b].center
		var half: Vector2 = KerfShapes.left_of(KerfShapes.unit_or(to - from, Vector2.RIGHT))
		half *= clampf(bond.length, 0.01, 100.0) / 2.0
		bond.border = PackedVector2Array([(from + to) / 2.0 - half, (from + to) / 2.0 + half])
		bond.overlaps = true
	return bond.border


## A border that is too short to be found is taken as a point.
func _shared_corner(own: PackedVector2Array, others: PackedVector2Array, length: float) -> PackedVector2Array:
	if length > 2.0 * KerfShapes.SHORTEST_BORDER:
		return PackedVector2Array()
	for corner: Vector2 in own:
		if KerfShapes.gap_to_edges(others, corner) <= length + KerfShapes.TOLERANCE:
			return PackedVector2Array([corner, corner])
	return PackedVector2Array()


## Those of the piece's edges that no other piece of its body lies against.
func exposed_edges_of(piece: KerfPiece) -> PackedVector2Array:
	if piece.is_exposure_known:
		return piece.exposed_edges
	var exposed: PackedVector2Array = PackedVector2Array()
	var bare: float = KerfShapes.length_of(piece.edges)
	for index: int in piece.bonds:
		bare -= bonds[index].length
	for i: int in range(0, piece.edges.size() if absf(bare) > KerfShapes.TOLERANCE else 0, 2):
		if not _is_on_border(piece, (piece.edges[i] + piece.edges[i + 1]) / 2.0):
			exposed.append(piece.edges[i])
			exposed.append(piece.edges[i + 1])
	piece.exposed_edges = exposed
	piece.is_exposure_known = true
	return exposed


func _is_on_border(piece: KerfPiece, point: Vector2) -> bool:
	for index: int in piece.bonds:
		if KerfShapes.gap_to_edges(border_of(bonds[index]), point) <= KerfShapes.TOLERANCE:
			return true
	return false


## The groups that bonds hold together, in the order of their first pieces.
func clusters_of(numbers: Array[int]) -> Array:
	var clusters: Array = []
	var seen: Dictionary = {}
	for first: int in numbers:
		if seen.has(first):
			continue
		seen[first] = true
		var cluster: Array[int] = [first]
		var next: int = 0
		while next < cluster.size():
			for index: int in pieces[cluster[next]].bonds:
				var other: int = bonds[index].other_than(cluster[next])
				if bonds[index].holds and not seen.has(other):
					seen[other] = true
					cluster.append(other)
			next += 1
		cluster.sort()
		clusters.append(cluster)
	return clusters


func is_held(cluster: Array[int]) -> bool:
	for number: int in cluster:
		if pieces[number].is_anchor or pieces[number].is_supported:
			return true
	return false


## Notes the clusters as those from which the next changes start.
func settle(numbers: Array[int]) -> void:
	for cluster: Array[int] in clusters_of(numbers):
		var was_held: bool = is_held(cluster)
		for number: int in cluster:
			pieces[number].cluster = cluster[0]
			pieces[number].was_held = was_held


## -1 if there are none.
func nearest_of(numbers: Array[int], point: Vector2) -> int:
	var nearest: int = -1
	var least: float = INF
	for number: int in numbers:
		if nearest >= 0 and not pieces[number].box.grow(least).has_point(point):
			continue
		var gap: float = pieces[number].gap_to(point)
		if gap < least:
			nearest = number
			least = gap
	return nearest
