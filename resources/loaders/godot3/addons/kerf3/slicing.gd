# Cuts one body along a straight line.

const KerfShapes = preload("shapes.gd")
const KerfPiece = preload("piece.gd")
const KerfBond = preload("bond.gd")
const KerfFamily = preload("family.gd")
const KerfSolid = preload("solid.gd")
const KerfCut = preload("cut.gd")
const KerfSplitting = preload("splitting.gd")

# A cut this near a piece's border leaves a sliver, which stays with the piece.
const SLIVER_WIDTH: float = 0.03
# Shapes this close were meant to touch.
const WELD_GAP: float = 0.001
const LEAST_FIXTURE_AREA: float = 0.00001

var _solid: KerfSolid
var _family: KerfFamily
# Among the pieces.
var _from: Vector2
var _to: Vector2
# For each new piece, the one that it is a part of.
var _whole_of: Dictionary = {}


# The ends are in the world.
func run(solid: KerfSolid, from: Vector2, to: Vector2, others: Array) -> void:
	_solid = solid
	_family = solid.family
	_from = solid.to_pieces(from)
	_to = solid.to_pieces(to)
	if not _comes_near(solid.box):
		return
	for number in solid.pieces.duplicate() if solid.is_breakable else solid.shapes():
		var piece: KerfPiece = _family.pieces[number]
		if not piece.is_chain and _comes_near(piece.box):
			_divide(number, KerfCut.new().parts_of(piece.rings, _from, _to))
	if solid.is_breakable:
		KerfSplitting.recheck_supports(solid, _whole_of.keys(), others)
		_sever_bonds()
		KerfSplitting.split(solid, not _whole_of.empty())
	elif not _whole_of.empty():
		var groups: Array = _groups_by_touch()
		var extras: Array = KerfSplitting.share_extras(solid, groups)
		for index in range(groups.size()):
			solid.heirs.append(KerfSplitting.make_heir(solid, groups[index], extras[index], solid.type))


func _comes_near(box: Rect2) -> bool:
	var reach: Rect2 = box.grow(SLIVER_WIDTH)
	var normal: Vector2 = KerfShapes.left_of(_to - _from)
	var middle: Vector2 = reach.position + reach.size / 2.0
	var is_astride: bool = abs(normal.dot(middle - _from)) <= normal.abs().dot(reach.size) / 2.0
	return is_astride and reach.intersects(Rect2(_from, Vector2.ZERO).expand(_to))


func _is_left(piece: KerfPiece) -> bool:
	return (_to - _from).cross(piece.center - _from) > 0.0


func _divide(number: int, polygons: Array) -> void:
	if polygons.empty():
		return
	var whole: KerfPiece = _family.pieces[number]
	var parts: Array = []
	for polygon in polygons:
		var part: KerfPiece = KerfPiece.new()
		part.set_polygon(polygon)
		for trait_name in ["surface", "is_anchor", "is_supported", "cluster", "was_held"]:
			part.set(trait_name, whole.get(trait_name))
		parts.append(_family.add_piece(part))
		_whole_of[parts.back()] = number
	_share_fixtures(whole, parts)
	for index in whole.bonds.duplicate():
		_pass_bond_on(_family.bonds[index], parts, _family.bonds[index].other_than(number))
		_family.remove_bond(index)
	_family.pieces[number] = null
	_solid.pieces.erase(number)
	_solid.extras.erase(number)
	_solid.pieces += parts


func _share_fixtures(whole: KerfPiece, parts: Array) -> void:
	var normal: Vector2 = KerfShapes.left_of(_to - _from).normalized()
	for fixture in whole.fixtures:
		for side in [normal, -normal]:
			var half: PoolVector2Array = KerfShapes.clipped(fixture, _from, side)
			if KerfShapes.area_of(half) < LEAST_FIXTURE_AREA:
				continue
			var middle: Vector2 = Vector2.ZERO
			for point in half:
				middle += point / half.size()
			_family.pieces[_family.nearest_of(parts, middle)].fixtures.append(half)


func _pass_bond_on(old: KerfBond, parts: Array, other: int) -> void:
	var border: PoolVector2Array = _split_at_line(_family.border_of(old))
	var whole_length: float = KerfShapes.length_of(border)
	for part in parts:
		var bond: KerfBond = KerfBond.new()
		for trait_name in ["length", "toughness", "is_unbreakable", "holds", "damage"]:
			bond.set(trait_name, old.get(trait_name))
		bond.a = part
		bond.b = other
		if old.overlaps:
			if KerfShapes.come_within(_family.pieces[part].edges, _family.pieces[other].edges, WELD_GAP):
				_family.add_bond(bond)
			continue
		var share: PoolVector2Array = PoolVector2Array()
		for i in range(0, border.size(), 2):
			if _family.nearest_of(parts, (border[i] + border[i + 1]) / 2.0) == part:
				share.append(border[i])
				share.append(border[i + 1])
		if not share.empty():
			bond.border = share
			bond.length *= KerfShapes.length_of(share) / whole_length if whole_length > 0.0 else 1.0
			_family.add_bond(bond)


func _split_at_line(edges: PoolVector2Array) -> PoolVector2Array:
	var way: Vector2 = (_to - _from).normalized()
	var result: PoolVector2Array = PoolVector2Array()
	for i in range(0, edges.size(), 2):
		var height: float = way.cross(edges[i] - _from)
		var end_height: float = way.cross(edges[i + 1] - _from)
		result.append(edges[i])
		if height * end_height < 0.0 and min(abs(height), abs(end_height)) > KerfCut.ON_LINE:
			var crossing: Vector2 = edges[i] + (edges[i + 1] - edges[i]) * (height / (height - end_height))
			result.append(crossing)
			result.append(crossing)
		result.append(edges[i + 1])
	return result


func _sever_bonds() -> void:
	for number in _solid.pieces:
		if not _comes_near(_family.pieces[number].box):
			continue
		for index in _family.pieces[number].bonds:
			if _family.bonds[index].holds and _severs(_family.bonds[index]):
				_solid.break_bond(_family.bonds[index])


# The test is by side, since a border need not lie on the line: a sliver's tip may reach across it.
func _severs(bond: KerfBond) -> bool:
	var pieces: Array = [_family.pieces[bond.a], _family.pieces[bond.b]]
	if _is_left(pieces[0]) == _is_left(pieces[1]):
		return false
	var span: Rect2 = KerfShapes.box_of(_family.border_of(bond))
	var foot: Vector2 = KerfShapes.nearest_on_segment(_from, _to, span.position + span.size / 2.0)
	var is_touched: bool = false
	for piece in pieces:
		for end in [_from, _to]:
			var is_off_border: bool = KerfShapes.gap_to_edges(piece.edges, end) > KerfShapes.TOLERANCE
			if foot == end or (piece.contains(end) and is_off_border):
				return false
		is_touched = is_touched or KerfShapes.come_within(piece.edges, PoolVector2Array([_from, _to]), SLIVER_WIDTH)
	return is_touched


# Shapes stay on one body where they still touch away from the cut. One that touches nothing goes with the nearest.
func _groups_by_touch() -> Array:
	var groups: Array = []
	var group_of: Dictionary = {}
	var parts: Array = []
	parts += _whole_of.keys()
	for first in parts:
		if group_of.has(first):
			continue
		var group: Array = [first]
		group_of[first] = group
		var next: int = 0
		while next < group.size():
			for other in _solid.pieces:
				if not group_of.has(other) and _still_touch(group[next], other):
					group_of[other] = group
					group.append(other)
			next += 1
		groups.append(group)
	for number in _solid.pieces:
		if not group_of.has(number):
			group_of[_family.nearest_of(parts, _family.pieces[number].center)].append(number)
	return groups


func _still_touch(one: int, other: int) -> bool:
	var a: KerfPiece = _family.pieces[one]
	var b: KerfPiece = _family.pieces[other]
	if _whole_of.get(one, one) == _whole_of.get(other, other) or not a.box.grow(WELD_GAP).intersects(b.box):
		return false
	if _is_left(a) != _is_left(b) and _comes_near(a.box) and _comes_near(b.box):
		return false
	return a.contains(b.edges[0]) or b.contains(a.edges[0]) or KerfShapes.come_within(a.edges, b.edges, WELD_GAP)
