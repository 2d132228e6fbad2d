## Decides what stays and what comes off once bonds have broken, and gives a body its heirs.

const KerfShapes = preload("shapes.gd")
const KerfPiece = preload("piece.gd")
const KerfFamily = preload("family.gd")
const KerfSolid = preload("solid.gd")

## Designers leave Box2D's contact skin of 0.02 m between things that stand on each other.
const SUPPORT_GAP: float = 0.03


## Marks the pieces of a static body without anchors that touch another static body.
static func find_supports(solid: KerfSolid, others: Array) -> void:
	if solid.type != "static" or not solid.is_breakable:
		return
	for number: int in solid.pieces:
		if solid.family.pieces[number].is_anchor:
			return
	for number: int in solid.pieces:
		solid.family.pieces[number].is_supported = false
	for other: KerfSolid in _statics_near(solid, others):
		for number: int in solid.pieces:
			var piece: KerfPiece = solid.family.pieces[number]
			piece.is_supported = piece.is_supported or _touches(solid, piece, other)
	solid.family.settle(solid.pieces)


## Takes the mark from those new parts of supported pieces that touch nothing themselves.
static func recheck_supports(solid: KerfSolid, parts: Array, others: Array) -> void:
	for number: int in parts:
		var piece: KerfPiece = solid.family.pieces[number]
		if piece.is_supported:
			piece.is_supported = false
			for other: KerfSolid in _statics_near(solid, others):
				piece.is_supported = piece.is_supported or _touches(solid, piece, other)


static func _statics_near(solid: KerfSolid, others: Array) -> Array[KerfSolid]:
	var reach: Rect2 = solid.world_box().grow(SUPPORT_GAP)
	var near: Array[KerfSolid] = []
	for other: KerfSolid in others:
		if other != solid and other.type == "static" and other.heirs.is_empty() and reach.intersects(other.world_box()):
			near.append(other)
	return near


static func _touches(solid: KerfSolid, piece: KerfPiece, other: KerfSolid) -> bool:
	var edges: PackedVector2Array = KerfShapes.moved(piece.edges, other.pose.affine_inverse() * solid.pose)
	var reach: Rect2 = KerfShapes.box_of(edges).grow(SUPPORT_GAP)
	for number: int in other.shapes():
		var near: KerfPiece = other.family.pieces[number]
		if near.is_sensor() or not reach.intersects(near.box):
			continue
		if near.contains(edges[0]) or KerfShapes.come_within(edges, near.edges, SUPPORT_GAP):
			return true
	return false


## A body whose pieces were reshaped gets an heir even if none of them leaves.
static func split(solid: KerfSolid, is_reshaped: bool = false) -> void:
	if not solid.is_altered and not is_reshaped:
		return
	solid.is_altered = false
	var family: KerfFamily = solid.family
	var clusters: Array = family.clusters_of(solid.pieces)
	var largest: Dictionary = _largest_parts(family, clusters)
	var rest: Array[int] = []
	var groups: Array = []
	for index: int in range(clusters.size()):
		var first: KerfPiece = family.pieces[clusters[index][0]]
		var stays: bool = largest.get(first.cluster, -1) == index
		if solid.is_fixed() and first.was_held:
			stays = family.is_held(clusters[index])
		if stays:
			rest.append_array(clusters[index])
		else:
			groups.append(clusters[index])
	if groups.is_empty() and not is_reshaped:
		solid.appraise()
		return
	var rest_falls: bool = not groups.is_empty() and family.definition.get("fallsWhole", false)
	rest.sort()
	groups.push_front(rest)
	var extras: Array = share_extras(solid, groups)
	var rest_type: String = "dynamic" if rest_falls else solid.type
	# Heirs are named in the order of their first pieces, but the rest leads the list.
	var firsts: Array[float] = []
	for group: Array in groups:
		firsts.append(INF if group.is_empty() else float(group[0]))
	for index: int in KerfShapes.order_of(firsts):
		if not groups[index].is_empty() or not extras[index].is_empty():
			var heir: KerfSolid = make_heir(solid, groups[index], extras[index], rest_type if index == 0 else "dynamic")
			solid.heirs.insert(0 if index == 0 else solid.heirs.size(), heir)


## A circle goes with the nearest piece, and a chain with the first group.
static func share_extras(solid: KerfSolid, groups: Array) -> Array:
	var shares: Array = []
	for _group: Array in groups:
		shares.append([])
	for number: int in solid.extras:
		var extra: KerfPiece = solid.family.pieces[number]
		var nearest: int = -1 if extra.is_chain else solid.family.nearest_of(solid.pieces, extra.center)
		var home: int = 0
		for index: int in range(groups.size()):
			home = index if groups[index].has(nearest) else home
		shares[home].append(number)
	return shares


static func make_heir(solid: KerfSolid, pieces: Array, extras: Array, type: String) -> KerfSolid:
	var heir: KerfSolid = KerfSolid.new()
	solid.family.child_count += 1
	heir.name = "%s#%d" % [solid.family.name, solid.family.child_count]
	heir.type = type
	heir.family = solid.family
	heir.pieces.append_array(pieces)
	heir.extras.append_array(extras)
	heir.toughness_scale = solid.toughness_scale
	heir.pose = solid.pose
	heir.pivot = solid.pivot
	heir.measure()
	if not heir.is_fixed():
		heir.weigh()
	heir.velocity = solid.velocity_at(heir.pivot)
	heir.spin = solid.spin
	_part_from_others(heir)
	solid.family.settle(heir.pieces)
	heir.appraise()
	return heir


## For each former cluster, the index of its largest part that was not knocked out.
static func _largest_parts(family: KerfFamily, clusters: Array) -> Dictionary:
	var largest: Dictionary = {}
	var areas: Dictionary = {}
	for index: int in range(clusters.size()):
		var first: KerfPiece = family.pieces[clusters[index][0]]
		var area: float = 0.0
		for number: int in clusters[index]:
			area += family.pieces[number].area
		if not first.is_freed and area > areas.get(first.cluster, 0.0):
			largest[first.cluster] = index
			areas[first.cluster] = area
	return largest


static func _part_from_others(heir: KerfSolid) -> void:
	var family: KerfFamily = heir.family
	var own: Dictionary = {}
	for number: int in heir.pieces:
		own[number] = true
	for number: int in heir.pieces:
		family.pieces[number].is_freed = false
		for index: int in family.pieces[number].bonds.duplicate():
			if not own.has(family.bonds[index].other_than(number)):
				family.remove_bond(index)
			elif family.bonds[index].holds:
				heir.is_breakable = family.definition.has("toughness")
