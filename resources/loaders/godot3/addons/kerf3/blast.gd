# Breaks what a blast can see and throws what is loose. Static and kinematic bodies give cover.

const KerfShapes = preload("shapes.gd")
const KerfPiece = preload("piece.gd")
const KerfSolid = preload("solid.gd")
const KerfSpending = preload("spending.gd")
const KerfSplitting = preload("splitting.gd")

# What lies against a wall may be sunk into it by this much, and is not hidden by it.
const SUNK_DEPTH: float = 0.03
# A ray that starts this near an outline does not count as entering it.
const MUZZLE: float = 0.001
const RAYS: int = 48

var center: Vector2
var radius: float
# The joules that each body may spend, and the m/s that each gains. Both fade to nothing at the radius.
var energy: float
var speed: float

# For each fixed body, its exposed edges in the world.
var _cover: Dictionary = {}
var _open_side: Vector2 = Vector2.INF


func run(solids: Array) -> void:
	var region: Rect2 = Rect2(center, Vector2.ZERO).grow(radius)
	var near: Array = []
	var gaps: Array = []
	for solid in solids:
		if region.intersects(solid.world_box()):
			_add_cover(solid)
			near.append(solid)
			gaps.append(_nearest_on(solid).distance_to(center))
	var thrown: Array = []
	var is_chip: Dictionary = {}
	var rests: Dictionary = {}
	for index in KerfShapes.order_of(gaps):
		var struck: KerfSolid = near[index]
		if struck.is_breakable and energy > 0.0:
			_break(struck)
		if struck.heirs.empty():
			thrown.append(struck)
			continue
		_cover.erase(struck)
		_add_cover(struck.heirs[0])
		for heir in struck.heirs:
			thrown.append(heir)
			is_chip[heir] = struck.is_fixed()
			rests[heir] = struck.heirs[0]
	for solid in thrown:
		if not solid.is_fixed():
			_push(solid, rests.get(solid), is_chip.get(solid, false))


func _nearest_on(solid: KerfSolid) -> Vector2:
	var point: Vector2 = solid.to_pieces(center)
	var nearest: int = solid.family.nearest_of(solid.shapes(), point)
	return solid.pose * (solid.pivot if nearest < 0 else solid.family.pieces[nearest].nearest_point(point))


func _add_cover(solid: KerfSolid) -> void:
	if not solid.is_fixed():
		return
	var region: Rect2 = Rect2(solid.to_pieces(center), Vector2.ZERO).grow(3.0 * radius)
	var exposed: PoolVector2Array = PoolVector2Array()
	for number in solid.shapes():
		var piece: KerfPiece = solid.family.pieces[number]
		if piece.is_sensor() or not region.intersects(piece.box):
			continue
		for point in solid.family.exposed_edges_of(piece):
			exposed.append(solid.pose * point)
	_cover[solid] = exposed


# The share of the way from `from` that nothing fixed but `spared` stands in.
func _clear_share(from: Vector2, way: Vector2, spared: KerfSolid) -> float:
	var clear: float = 1.0
	for solid in _cover:
		var edges: PoolVector2Array = _cover[solid]
		for i in range(0, 0 if solid == spared else edges.size(), 2):
			var along: Vector2 = edges[i + 1] - edges[i]
			var facing: float = along.cross(way)
			if facing <= 0.0:
				continue
			var on_ray: float = along.cross(edges[i] - from) / facing
			var on_edge: float = way.cross(edges[i] - from) / facing
			if on_edge >= 0.0 and on_edge <= 1.0 and on_ray < clear and on_ray * way.length() > MUZZLE:
				clear = on_ray
	return clear


func _is_visible(point: Vector2, spared: KerfSolid) -> bool:
	var away: float = center.distance_to(point)
	return _clear_share(center, point - center, spared) * away >= away - SUNK_DEPTH


func _break(solid: KerfSolid) -> void:
	var point: Vector2 = solid.to_pieces(center)
	var in_sight: Array = []
	var gaps: Array = []
	for number in solid.pieces:
		var piece: KerfPiece = solid.family.pieces[number]
		if not piece.box.grow(radius).has_point(point):
			continue
		var nearest: Vector2 = piece.nearest_point(point)
		if nearest.distance_to(point) < radius and _is_visible(solid.pose * nearest, solid):
			in_sight.append(number)
			gaps.append(nearest.distance_to(point))
	# A piece that the blast only grazes stays, so that the hole is as large as the radius says.
	var pieces: Array = []
	for index in KerfShapes.order_of(gaps):
		var to_center: float = solid.family.pieces[in_sight[index]].center.distance_to(point)
		if pieces.empty() or gaps[index] + to_center <= 2.0 * radius:
			pieces.append(in_sight[index])
	if pieces.empty():
		return
	var entry: Vector2 = solid.family.pieces[pieces[0]].nearest_point(point)
	KerfSpending.new().in_order(solid, pieces, entry, energy * (1.0 - entry.distance_to(point) / radius))
	KerfSplitting.split(solid)


# The mean of the directions in which nothing fixed stands, or zero.
func _find_open_side() -> Vector2:
	if _open_side == Vector2.INF:
		var sum: Vector2 = Vector2.ZERO
		for ray in range(RAYS):
			var way: Vector2 = Vector2.RIGHT.rotated(TAU * (ray + 0.5) / RAYS)
			sum += Vector2.ZERO if _clear_share(center, way * 2.0 * radius, null) < 1.0 else way
		_open_side = sum.normalized() if sum.length() > 0.5 else Vector2.ZERO
	return _open_side


# What is left of the body that it came off, `rest`, does not hide it.
func _push(solid: KerfSolid, rest: KerfSolid, is_chip: bool) -> void:
	var nearest: Vector2 = _nearest_on(solid)
	var middle: Vector2 = solid.pose * solid.pivot
	var share: float = 1.0 - nearest.distance_to(center) / radius
	if speed == 0.0 or share <= 0.0 or not (_is_visible(nearest, rest) or _is_visible(middle, rest)):
		return
	var way: Vector2 = (middle - center).normalized() if middle.distance_to(center) > 0.005 else Vector2(0, 1)
	# A chip that would be driven into what it came off is turned, as if it had bounced there.
	if is_chip and _clear_share(middle, way * 2.0 * radius, null) < 1.0 and _find_open_side() != Vector2.ZERO:
		way = KerfShapes.unit_or(way + _open_side * (1.0 - 2.0 * min(way.dot(_open_side), 0.0)), _open_side)
	solid.push_to(solid.velocity + way * (speed * share), solid.spin)
