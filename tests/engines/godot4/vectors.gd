extends Node
## Gives the add-on's rules the cases of vectors.json, and compares what they do with what the core did.

const KerfShapes = preload("res://addons/kerf/shapes.gd")
const KerfSolid = preload("res://addons/kerf/solid.gd")
const KerfContact = preload("res://addons/kerf/contact.gd")
const KerfBlows = preload("res://addons/kerf/blows.gd")
const KerfBlast = preload("res://addons/kerf/blast.gd")
const KerfSlicing = preload("res://addons/kerf/slicing.gd")
const KerfSpending = preload("res://addons/kerf/spending.gd")
const KerfSplitting = preload("res://addons/kerf/splitting.gd")

## Godot's vectors have 32 bits.
const TOLERANCE: float = 0.002

## By name.
var _solids: Dictionary = {}


func _ready() -> void:
	var cases: Array = JSON.parse_string(FileAccess.get_file_as_string("res://vectors.json"))
	var agreed: int = 0
	for entry: Dictionary in cases:
		var fault: String = _fault_in(entry)
		if fault == "agrees":
			agreed += 1
		else:
			print(entry["name"], ": ", fault)
	print(agreed, " of ", cases.size(), " cases agree")
	get_tree().quit()


func _fault_in(entry: Dictionary) -> String:
	_solids.clear()
	for definition: Dictionary in entry["layout"]["bodies"]:
		_solids[definition["name"]] = KerfSolid.new()
		_solids[definition["name"]].read(definition)
	for solid: KerfSolid in _solids.values():
		KerfSplitting.find_supports(solid, _solids.values())
	for index: int in range(entry["calls"].size()):
		_make(entry["calls"][index])
		var fault: String = _compare(entry["calls"][index])
		if fault != "agrees":
			return "call %d: %s" % [index, fault]
	return "agrees"


func _make(request: Dictionary) -> void:
	match request["do"]:
		"step":
			_step(request)
		"explode":
			var blast: KerfBlast = KerfBlast.new()
			blast.center = KerfShapes.point_of(request["center"])
			blast.radius = request["radius"]
			blast.energy = request["energy"]
			blast.speed = request["speed"]
			blast.run(_solids.values())
		"slice":
			var from: Vector2 = KerfShapes.point_of(request["from"])
			for solid: KerfSolid in _solids.values():
				if solid.family.definition.get("cuttable", true):
					KerfSlicing.new().run(solid, from, KerfShapes.point_of(request["to"]), _solids.values())
		"break":
			var struck: KerfSolid = _solids[request["body"]]
			var point: Vector2 = struck.to_pieces(KerfShapes.point_of(request["point"]))
			KerfSpending.new().outward(struck, point, request["energy"])


func _step(request: Dictionary) -> void:
	for state: Dictionary in request["states"]:
		var solid: KerfSolid = _solids[state["name"]]
		if state.has("position"):
			solid.pose = Transform2D(0.0, KerfShapes.point_of(state["position"]))
		solid.velocity_before = KerfShapes.point_of(state["before"])
		solid.velocity = KerfShapes.point_of(state["after"])
		solid.spin_before = 0.0
		solid.spin = 0.0
	var contacts: Array[KerfContact] = []
	for entry: Dictionary in request["contacts"]:
		var contact: KerfContact = KerfContact.new()
		contact.a = _solids[entry["a"]]
		contact.b = _solids[entry["b"]]
		contact.on_a = contact.a.to_pieces(KerfShapes.point_of(entry["point"]))
		contact.on_b = contact.b.to_pieces(KerfShapes.point_of(entry["point"]))
		contact.normal = KerfShapes.point_of(entry["normal"])
		contact.approach_speed = entry["speed"]
		contact.impulse = entry["impulse"]
		contact.restitution = request["restitution"]
		contacts.append(contact)
	KerfBlows.new().resolve(contacts, {}, Vector2.ZERO)


func _compare(request: Dictionary) -> String:
	var spent: float = 0.0
	var broken: int = 0
	for solid: KerfSolid in _solids.values():
		spent += solid.spent_energy
		broken += solid.broken_bonds
		solid.spent_energy = 0.0
		solid.broken_bonds = 0
		KerfSplitting.split(solid)
		for heir: KerfSolid in solid.heirs:
			_solids.erase(solid.name)
			_solids[heir.name] = heir
	var expected: Array = request["bodies"]
	var counts: Array = [spent, broken, _solids.size()]
	var expected_counts: Array = [request["spentEnergy"], request["brokenBonds"], expected.size()]
	if not _are_near(counts, expected_counts):
		return "the energy, bonds and bodies are %s, not %s" % [str(counts), str(expected_counts)]
	for body: Dictionary in expected:
		# The parts of a cut piece are numbered in another order.
		var candidates: Array = _solids.values() if request["do"] == "slice" else [_solids.get(body["name"])]
		if not _has_match(candidates, body):
			return "no body is like " + str(body)
	return "agrees"


func _has_match(candidates: Array, body: Dictionary) -> bool:
	for solid: KerfSolid in candidates:
		if solid != null and solid.type == body["type"] and _are_near(_figures_of(solid), body["figures"]):
			return true
	return false


## The area, and for a dynamic body the mass, the inertia, the center and the velocity.
func _figures_of(solid: KerfSolid) -> Array:
	var area: float = 0.0
	for number: int in solid.pieces:
		area += solid.family.pieces[number].area
	if solid.is_fixed():
		return [area]
	var center: Vector2 = solid.pose * solid.pivot
	return [area, solid.mass, solid.inertia, center.x, center.y, solid.velocity.x, solid.velocity.y]


func _are_near(values: Array, expected: Array) -> bool:
	for i: int in range(expected.size()):
		if not absf(values[i] - expected[i]) <= TOLERANCE * maxf(1.0, absf(expected[i]) / 10.0):
			return false
	return true
