# Divides one polygon wherever a segment passes through it from edge to edge.

const KerfShapes = preload("shapes.gd")

# A part with no room for a disc of this radius is a sliver, and stays with its neighbor.
const DISC_RADIUS: float = 0.0136
# A vertex this near the line counts as lying just to its left.
const ON_LINE: float = 0.00001

# The rings as linked points. A crossing is two points: where an edge arrives, and right after it, where it goes on.
var _points: Array = []
var _next: Array = []
# The pairs of crossings between which the segment runs inside.
var _chords: Array = []


# Each part is a list of rings with the outline first. The list is empty if nothing is divided.
func parts_of(rings: Array, from: Vector2, to: Vector2) -> Array:
	_link(rings, from, to)
	while not _chords.empty():
		var loops: Array = _trace()
		var sliver: int = _chord_of_sliver(loops)
		if sliver < 0:
			var parts: Array = _polygons_of(loops)
			return parts if parts.size() > 1 else []
		_chords.remove(sliver)
	return []


func _link(rings: Array, from: Vector2, to: Vector2) -> void:
	var way: Vector2 = (to - from).normalized()
	var crossings: Array = []
	var places: Array = []
	for ring in rings:
		var first: int = _points.size()
		for i in range(ring.size()):
			var end: Vector2 = ring[(i + 1) % ring.size()]
			var height: float = _height(way.cross(ring[i] - from))
			var end_height: float = _height(way.cross(end - from))
			_add(ring[i])
			if height * end_height < 0.0:
				var share: float = height / (height - end_height)
				var place: float = lerp(way.dot(ring[i] - from), way.dot(end - from), share)
				# Sorted here, since crossings at one vertex differ by less than a vector holds.
				var rank: int = places.bsearch(place)
				places.insert(rank, place)
				crossings.insert(rank, _points.size())
				_add(ring[i] + (end - ring[i]) * share)
				_add(_points.back())
		_next[_next.size() - 1] = first
	for i in range(0, places.size(), 2):
		if places[i] >= -KerfShapes.TOLERANCE and places[i + 1] <= from.distance_to(to) + KerfShapes.TOLERANCE:
			_chords.append([crossings[i], crossings[i + 1]])


func _height(height: float) -> float:
	return height if abs(height) > ON_LINE else ON_LINE


func _add(point: Vector2) -> void:
	_points.append(point)
	_next.append(_points.size())


# The closed walks, as indices of points, that turn along each chord.
func _trace() -> Array:
	var next: Array = _next.duplicate()
	for chord in _chords:
		next[chord[0]] = chord[1] + 1
		next[chord[1]] = chord[0] + 1
	var loops: Array = []
	var seen: Dictionary = {}
	for start in range(_points.size()):
		var loop: Array = []
		var at: int = start
		while not seen.has(at):
			seen[at] = true
			loop.append(at)
			at = next[at]
		if not loop.empty():
			loops.append(loop)
	return loops


func _ring_of(loop: Array) -> PoolVector2Array:
	var ring: PoolVector2Array = PoolVector2Array()
	for i in range(loop.size()):
		if _points[loop[i]].distance_to(_points[loop[i - 1]]) > KerfShapes.TOLERANCE:
			ring.append(_points[loop[i]])
	return ring


# The longest chord of the first sliver, or -1.
func _chord_of_sliver(loops: Array) -> int:
	for loop in loops:
		if not _is_sliver(_ring_of(loop)):
			continue
		var longest: int = -1
		var most: float = -1.0
		for index in range(_chords.size()):
			var chord: Array = _chords[index]
			var length: float = _points[chord[0]].distance_to(_points[chord[1]])
			if length > most and (loop.has(chord[0]) or loop.has(chord[1])):
				longest = index
				most = length
		if longest >= 0:
			return longest
	return -1


func _is_sliver(ring: PoolVector2Array) -> bool:
	var edges: PoolVector2Array = KerfShapes.edges_of([ring])
	var area: float = abs(KerfShapes.area_of(ring))
	var band: float = DISC_RADIUS * KerfShapes.length_of(edges)
	if area > band or area <= band / 2.0:
		return area <= band
	# Between the two, look for a point far enough inside every edge. That may miss some room in a hollow ring.
	var to_millimeters: Transform2D = Transform2D(Vector2(1000, 0), Vector2(0, 1000), ring[0] * -1000.0)
	var room: PoolVector2Array = KerfShapes.moved(ring, to_millimeters)
	for i in range(0, edges.size(), 2):
		var inward: Vector2 = KerfShapes.left_of(edges[i + 1] - edges[i]).normalized()
		room = KerfShapes.clipped(room, to_millimeters * (edges[i] + inward * DISC_RADIUS), inward)
	return room.empty()


func _polygons_of(loops: Array) -> Array:
	var polygons: Array = []
	var holes: Array = []
	for loop in loops:
		var ring: PoolVector2Array = _ring_of(loop)
		if KerfShapes.area_of(ring) > 0.0:
			polygons.append([ring])
		elif ring.size() > 2:
			holes.append(ring)
	for hole in holes:
		for polygon in polygons:
			if KerfShapes.encloses(KerfShapes.edges_of([polygon[0]]), (hole[0] + hole[1]) / 2.0):
				polygon.append(hole)
				break
	return polygons
