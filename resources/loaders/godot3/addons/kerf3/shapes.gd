# Plane geometry, in meters with y up. A list of edges holds the two ends of each in turn.

# Points this close are the same, given Godot's 32-bit vectors.
const TOLERANCE: float = 0.0002
# Two outlines that lie together for less may only meet at a corner.
const SHORTEST_BORDER: float = 4.0 * TOLERANCE


static func point_of(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


static func ring_of(pairs: Array) -> PoolVector2Array:
	var ring: PoolVector2Array = PoolVector2Array()
	for pair in pairs:
		ring.append(point_of(pair))
	return ring


static func left_of(vector: Vector2) -> Vector2:
	return Vector2(-vector.y, vector.x)


static func unit_or(vector: Vector2, fallback: Vector2) -> Vector2:
	return vector.normalized() if vector.length_squared() > 0.0 else fallback


static func moved(points: PoolVector2Array, by: Transform2D) -> PoolVector2Array:
	var result: PoolVector2Array = PoolVector2Array()
	for point in points:
		result.append(by * point)
	return result


static func box_of(points: PoolVector2Array) -> Rect2:
	var box: Rect2 = Rect2(points[0], Vector2.ZERO)
	for point in points:
		box = box.expand(point)
	return box


# Below zero for a clockwise ring.
static func area_of(ring: PoolVector2Array) -> float:
	var twice: float = 0.0
	for i in range(2, ring.size()):
		twice += (ring[i - 1] - ring[0]).cross(ring[i] - ring[0])
	return twice / 2.0


static func edges_of(rings: Array) -> PoolVector2Array:
	var edges: PoolVector2Array = PoolVector2Array()
	for ring in rings:
		for i in range(ring.size()):
			edges.append(ring[i])
			edges.append(ring[(i + 1) % ring.size()])
	return edges


static func length_of(edges: PoolVector2Array) -> float:
	var total: float = 0.0
	for i in range(0, edges.size(), 2):
		total += edges[i].distance_to(edges[i + 1])
	return total


static func encloses(edges: PoolVector2Array, point: Vector2) -> bool:
	var is_inside: bool = false
	for i in range(0, edges.size(), 2):
		var from: Vector2 = edges[i]
		var to: Vector2 = edges[i + 1]
		if (from.y > point.y) != (to.y > point.y) and ((to - from).cross(point - from) > 0.0) == (to.y > from.y):
			is_inside = not is_inside
	return is_inside


static func nearest_on_segment(from: Vector2, to: Vector2, point: Vector2) -> Vector2:
	var along: float = (point - from).dot(to - from)
	var square: float = from.distance_squared_to(to)
	if along <= 0.0:
		return from
	return to if along >= square else from + (to - from) * (along / square)


static func nearest_on_edges(edges: PoolVector2Array, point: Vector2) -> Vector2:
	var nearest: Vector2 = edges[0]
	for i in range(0, edges.size(), 2):
		var next: Vector2 = nearest_on_segment(edges[i], edges[i + 1], point)
		if next.distance_squared_to(point) < nearest.distance_squared_to(point):
			nearest = next
	return nearest


static func gap_to_edges(edges: PoolVector2Array, point: Vector2) -> float:
	return nearest_on_edges(edges, point).distance_to(point)


static func come_within(own: PoolVector2Array, others: PoolVector2Array, gap: float) -> bool:
	for i in range(0, own.size(), 2):
		if gap_to_edges(others, own[i]) <= gap:
			return true
		var run: Vector2 = own[i + 1] - own[i]
		for j in range(0, others.size(), 2):
			var across: Vector2 = others[j + 1] - others[j]
			var is_astride: bool = run.cross(others[j] - own[i]) * run.cross(others[j + 1] - own[i]) < 0.0
			if is_astride and across.cross(own[i] - others[j]) * across.cross(own[i + 1] - others[j]) < 0.0:
				return true
	for point in others:
		if gap_to_edges(own, point) <= gap:
			return true
	return false


# The stretches along which two outlines lie against each other.
static func border_between(own: PoolVector2Array, others: PoolVector2Array) -> PoolVector2Array:
	var border: PoolVector2Array = PoolVector2Array()
	for i in range(0, own.size(), 2):
		var run: Vector2 = own[i + 1] - own[i]
		for j in range(0, others.size(), 2):
			if run.dot(others[j + 1] - others[j]) >= 0.0:
				continue
			var from: Vector2 = nearest_on_segment(own[i], own[i + 1], others[j + 1])
			var to: Vector2 = nearest_on_segment(own[i], own[i + 1], others[j])
			if from.distance_to(to) <= SHORTEST_BORDER:
				continue
			var from_gap: float = nearest_on_segment(others[j], others[j + 1], from).distance_to(from)
			var to_gap: float = nearest_on_segment(others[j], others[j + 1], to).distance_to(to)
			if max(from_gap, to_gap) <= TOLERANCE:
				border.append(from)
				border.append(to)
	return border


# What is left of a convex ring on the side of `point` to which `normal` points.
static func clipped(ring: PoolVector2Array, point: Vector2, normal: Vector2) -> PoolVector2Array:
	var result: PoolVector2Array = PoolVector2Array()
	for i in range(ring.size()):
		var next: Vector2 = ring[(i + 1) % ring.size()]
		var height: float = normal.dot(ring[i] - point)
		var next_height: float = normal.dot(next - point)
		if height >= -TOLERANCE:
			result.append(ring[i])
		if min(height, next_height) < -TOLERANCE and max(height, next_height) > TOLERANCE:
			result.append(ring[i] + (next - ring[i]) * (height / (height - next_height)))
	return result


# The indices of the values, from that of the least to that of the greatest.
static func order_of(values: Array) -> Array:
	var keys: Array = []
	for i in range(values.size()):
		keys.append(Vector2(values[i], i))
	keys.sort()
	var order: Array = []
	for key in keys:
		order.append(int(key.y))
	return order
