## Energy pays for bonds. Points are in the frame of the body's pieces.

const KerfShapes = preload("shapes.gd")
const KerfPiece = preload("piece.gd")
const KerfBond = preload("bond.gd")
const KerfSolid = preload("solid.gd")
const KerfWavefront = preload("wavefront.gd")

## A blow under this share of what would free a piece leaves no damage, so that handling wears nothing out.
const ENDURANCE_SHARE: float = 0.05

var spent: float = 0.0
var has_freed: bool = false

## The price of the piece that was last asked for: what is left of it, the whole, and the length of its bonds.
var _left: float
var _whole: float
var _length: float


## A blow with no more energy than this does nothing to the body.
static func least_blow_on(solid: KerfSolid) -> float:
	return ENDURANCE_SHARE * solid.least_price * solid.toughness_scale if solid.is_breakable else INF


## Frees the pieces that the front reaches. Once one is free it spends no more than `once_free`. If it can free none,
## it damages the cheapest. `bounce` of the energy may break a bond, but does not go into damage.
func on_blow(front: KerfWavefront, energy: float, once_free: float, bounce: float) -> void:
	var cheapest: Dictionary = {}
	while front.advance():
		_ask_price(front.solid, front.piece)
		has_freed = has_freed or front.solid.family.pieces[front.piece].is_freed
		# What is too tough stops the blow there, which goes on through weaker pieces beside it.
		if _left > maxf((once_free if has_freed else energy) - spent, 0.0) or energy < ENDURANCE_SHARE * _whole:
			if cheapest.is_empty() or _left < cheapest["left"]:
				cheapest = {
					"left": _left, "whole": _whole, "solid": front.solid, "piece": front.piece, "at": front.source
				}
			continue
		if _length > 0.0:
			has_freed = _knock_out(front.solid, front.piece, front.source) or has_freed
		front.pass_through()
	if not cheapest.is_empty() and not has_freed and energy >= ENDURANCE_SHARE * cheapest["whole"]:
		_pay(cheapest["solid"], cheapest["piece"], cheapest["at"], energy - spent, bounce)


## Frees the pieces in the order given, as far as the energy goes.
func in_order(solid: KerfSolid, pieces: Array[int], point: Vector2, energy: float) -> void:
	var blocked: Dictionary = {}
	for piece: int in pieces:
		_ask_price(solid, piece)
		# Past the first that is too dear, only a much weaker material still gives way.
		if _length == 0.0 or (not blocked.is_empty() and _whole / _length >= blocked["toughness"] / 2.0):
			continue
		if _left > energy - spent:
			blocked = {"piece": piece, "whole": _whole, "toughness": _whole / _length}
		else:
			_knock_out(solid, piece, point)
	if not blocked.is_empty() and energy - spent >= ENDURANCE_SHARE * blocked["whole"]:
		_pay(solid, blocked["piece"], point, energy - spent)


## Frees pieces outward from the point, at any distance.
func outward(solid: KerfSolid, point: Vector2, energy: float) -> void:
	var front: KerfWavefront = KerfWavefront.new()
	front.start(solid, [point])
	while front.advance():
		_ask_price(solid, front.piece)
		if _left > energy - spent:
			_pay(solid, front.piece, point, energy - spent)
			return
		if _length > 0.0:
			_knock_out(solid, front.piece, point)
		front.pass_through()
	# Shapes that do not touch the first come last.
	var gaps: Array[float] = []
	for piece: int in solid.pieces:
		gaps.append(solid.family.pieces[piece].center.distance_to(point))
	var rest: Array[int] = []
	for index: int in KerfShapes.order_of(gaps):
		rest.append(solid.pieces[index])
	in_order(solid, rest, point, energy)


## An anchor cannot be freed: its bonds break when its neighbors are.
func _ask_price(solid: KerfSolid, number: int) -> void:
	var piece: KerfPiece = solid.family.pieces[number]
	_left = 0.0
	_whole = 0.0
	_length = 0.0
	if piece.is_anchor and solid.is_fixed():
		return
	for index: int in piece.bonds:
		var bond: KerfBond = solid.family.bonds[index]
		if solid.can_break(bond):
			_whole += solid.cost_of(bond)
			_left += solid.cost_of(bond) * (1.0 - bond.damage)
			_length += bond.length


## Breaks the piece's bonds, nearest first. The first that cannot be paid for keeps the rest as damage, less `spared`.
func _pay(solid: KerfSolid, piece: int, point: Vector2, energy: float, spared: float = 0.0) -> void:
	var bonds: Array[KerfBond] = []
	var gaps: Array[float] = []
	for index: int in solid.family.pieces[piece].bonds:
		var bond: KerfBond = solid.family.bonds[index]
		if solid.can_break(bond):
			bonds.append(bond)
			# Rounded, so that two bonds that meet at the nearest corner go in their own order.
			gaps.append(round(KerfShapes.gap_to_edges(solid.family.border_of(bond), point) / KerfShapes.TOLERANCE))
	var paid: float = 0.0
	for index: int in KerfShapes.order_of(gaps):
		var next: KerfBond = bonds[index]
		var left: float = solid.cost_of(next) * (1.0 - next.damage)
		if left > energy - paid:
			var rest: float = maxf(energy - paid - spared, 0.0)
			next.damage += rest / solid.cost_of(next)
			paid += rest
			break
		paid += left
		solid.break_bond(next)
	solid.spent_energy += paid
	spent += paid


## Pays the whole price. Returns whether that frees it: an unbreakable bond may still hold.
func _knock_out(solid: KerfSolid, number: int, point: Vector2) -> bool:
	_pay(solid, number, point, INF)
	var piece: KerfPiece = solid.family.pieces[number]
	for index: int in piece.bonds:
		if solid.family.bonds[index].holds:
			return false
	piece.is_freed = true
	piece.is_anchor = false
	piece.is_supported = false
	return true
