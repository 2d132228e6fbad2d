# A body as the rules see it, in meters with y up. One of the game's own has no pieces.

const KerfShapes = preload("shapes.gd")
const KerfPiece = preload("piece.gd")
const KerfBond = preload("bond.gd")
const KerfFamily = preload("family.gd")

# With more pieces, the body's box gives its width.
const MOST_MEASURED: int = 64

var node: Node2D
var name: String
# "static", "kinematic" or "dynamic".
var type: String = "static"
var family: KerfFamily = KerfFamily.new()
var pieces: Array = []
# Its circles and chains.
var extras: Array = []
var box: Rect2
var is_breakable: bool = false
# It multiplies the cost of each bond.
var toughness_scale: float = 1.0
# What it costs to free the cheapest piece and an average one, before any damage or scale.
var least_price: float = INF
var mean_price: float = 0.0
var guest_width: float = INF
# Whether the level has found its supports, or put it to sleep.
var is_started: bool = false

# From the pieces' frame to the world.
var pose: Transform2D = Transform2D.IDENTITY
# Among the pieces: the center of mass, or a fixed body's origin. Its node lies there.
var pivot: Vector2
var mass: float = 0.0
# Zero if it cannot turn.
var inertia: float = 0.0
var gravity_scale: float = 1.0
var velocity: Vector2
var spin: float = 0.0
# As they were at the start of the last step.
var pose_before: Transform2D = Transform2D.IDENTITY
var velocity_before: Vector2
var spin_before: float = 0.0
var was_awake: bool = true

# What the rules have done to it, which the level has yet to carry out.
var is_pushed: bool = false
var is_altered: bool = false
var spent_energy: float = 0.0
var broken_bonds: int = 0
var heirs: Array = []


# From a body's entry in a layout.
func read(definition: Dictionary) -> void:
	family.definition = definition
	family.name = definition.get("name", "")
	name = family.name
	type = definition["type"]
	is_breakable = definition.has("toughness") and not definition["bonds"].empty()
	for key in ["pieces", "circles", "chains"]:
		for entry in definition.get(key, []):
			var piece: KerfPiece = KerfPiece.new()
			piece.read(entry)
			var list: Array = pieces if key == "pieces" else extras
			list.append(family.add_piece(piece))
	for entry in definition["bonds"]:
		family.read_bond(entry)
	family.settle(pieces)
	measure()
	appraise()
	pose = Transform2D(float(definition["angle"]), KerfShapes.point_of(definition["position"]))
	velocity = KerfShapes.point_of(definition["linearVelocity"])
	spin = definition["angularVelocity"]
	if not is_fixed():
		pivot = KerfShapes.point_of(definition["center"])
		mass = definition["mass"] if definition["mass"] > 0.0 else 1.0
		inertia = definition["inertia"]


func is_fixed() -> bool:
	return type != "dynamic"


func shapes() -> Array:
	var all: Array = pieces.duplicate()
	all += extras
	return all


func measure() -> void:
	var all: Array = shapes()
	for number in all:
		box = family.pieces[number].box if number == all[0] else box.merge(family.pieces[number].box)


# Sets the mass, the inertia and the pivot from the exact outlines.
func weigh() -> void:
	var all: Array = shapes()
	var total: float = mass_of(all)
	var moment: Vector2 = Vector2.ZERO
	mass = 0.0
	inertia = 0.0
	for number in all:
		var piece: KerfPiece = family.pieces[number]
		# Shapes without any density get a token one.
		var density: float = piece.surface["density"] if total > 0.0 else 0.01
		mass += density * piece.area
		moment += (piece.center - box.position) * (density * piece.area)
	if mass <= 0.0:
		mass = 1.0
		return
	pivot = box.position + moment / mass
	for number in all:
		var piece: KerfPiece = family.pieces[number]
		var density: float = piece.surface["density"] if total > 0.0 else 0.01
		inertia += density * (piece.inertia + piece.area * piece.center.distance_squared_to(pivot))


func mass_of(numbers: Array) -> float:
	var total: float = 0.0
	for number in numbers:
		total += family.pieces[number].area * family.pieces[number].surface["density"]
	return total


func world_box() -> Rect2:
	var corners: Array = [box.position, box.end, Vector2(box.position.x, box.end.y), Vector2(box.end.x, box.position.y)]
	return KerfShapes.box_of(KerfShapes.moved(PoolVector2Array(corners), pose))


# How far it reaches from its pivot, or a little further.
func radius() -> float:
	if pieces.empty() and extras.empty():
		return guest_width
	return (box.size / 2.0 + (box.position + box.size / 2.0 - pivot).abs()).length()


# Godot gives a body one material and one filter: here, those of its first solid shape.
func surface() -> Dictionary:
	for number in shapes():
		if not family.pieces[number].is_sensor():
			return family.pieces[number].surface
	return {}


func to_pieces(point: Vector2) -> Vector2:
	return pose.basis_xform_inv(point - pose.origin)


# In the world, of a point among the pieces.
func velocity_at(point: Vector2) -> Vector2:
	return velocity + KerfShapes.left_of(pose.basis_xform(point - pivot)) * spin


func push_to(new_velocity: Vector2, new_spin: float) -> void:
	velocity = new_velocity
	spin = new_spin
	is_pushed = true


# How far it reaches along a direction of the world.
func width_along(direction: Vector2) -> float:
	if pieces.empty() and extras.empty():
		return guest_width
	var axis: Vector2 = pose.basis_xform_inv(direction)
	if pieces.size() > MOST_MEASURED:
		return box.size.dot(axis.abs())
	var low: float = INF
	var high: float = -INF
	for number in shapes():
		var piece: KerfPiece = family.pieces[number]
		var points: PoolVector2Array = PoolVector2Array([piece.center]) if piece.radius > 0.0 else piece.edges
		for point in points:
			low = min(low, point.dot(axis) - piece.radius)
			high = max(high, point.dot(axis) + piece.radius)
	return high - low


func cost_of(bond: KerfBond) -> float:
	return bond.length * bond.toughness * toughness_scale


func can_break(bond: KerfBond) -> bool:
	var joins_anchors: bool = is_fixed() and family.pieces[bond.a].is_anchor and family.pieces[bond.b].is_anchor
	return bond.holds and not bond.is_unbreakable and not joins_anchors


func break_bond(bond: KerfBond) -> void:
	bond.holds = false
	broken_bonds += 1
	is_altered = true


func appraise() -> void:
	least_price = INF
	mean_price = 0.0
	for number in pieces:
		var price: float = 0.0
		var is_bonded: bool = false
		for index in family.pieces[number].bonds:
			var bond: KerfBond = family.bonds[index]
			if can_break(bond):
				price += bond.length * bond.toughness
				is_bonded = true
		least_price = min(least_price, price if is_bonded else INF)
		mean_price += price / pieces.size()
