extends Node
# Plays a layout as `kerf-cli simulate --json --pieces` plays a level. It takes the layout and the flags `--seconds`,
# `--rate` and `--actions` after `--`. Godot's `--fixed-fps` must be the rate.

const KerfLayout = preload("res://addons/kerf3/layout.gd")

var _level: Node2D
var _meter: float
var _flags: Dictionary = {"--rate": "60"}
var _actions: Array = []
var _steps: int = 0


func _ready() -> void:
	var words: Array = Array(OS.get_cmdline_args())
	words = words.slice(words.find("--") + 1, words.size() - 1)
	for i in range(1, words.size() - 1):
		_flags[words[i]] = words[i + 1]
	Engine.iterations_per_second = int(_flags["--rate"])
	if _flags.has("--actions"):
		var file: File = File.new()
		file.open(_flags["--actions"], File.READ)
		_actions = parse_json(file.get_as_text())
	_level = KerfLayout.load_level(words[0])
	if _level == null:
		_stop(1)
		return
	_meter = _level.get_meta("kerf_pixels_per_meter")
	add_child(_level)


func _physics_process(_delta: float) -> void:
	var rate: float = float(_flags["--rate"])
	if _steps >= round(float(_flags["--seconds"]) * rate):
		print(to_json(_report()))
		_stop(0)
		return
	while not _actions.empty() and _actions[0]["at"] * rate <= _steps + 0.000001:
		_act(_actions.pop_front())
	_steps += 1


func _stop(status: int) -> void:
	set_physics_process(false)
	get_tree().quit(status)


func _act(action: Dictionary) -> void:
	match action["do"]:
		"slice":
			_level.slice(_in_pixels(action["line"][0]), _in_pixels(action["line"][1]))
		"explode":
			var speed: float = action.get("speed", 10.0) * _meter
			_level.explode(_in_pixels(action["center"]), action["radius"] * _meter, action["energy"], speed)
		"destroy":
			for body in _level.get_node("Bodies").get_children():
				if (body.get_meta("kerf_name") + "#").begins_with(action["body"] + "#"):
					body.queue_free()
		_:
			printerr("Godot has no action \"%s\"." % action["do"])
			_stop(1)


func _in_pixels(point: Array) -> Vector2:
	return Vector2(point[0], -point[1]) * _meter


func _in_meters(point: Vector2) -> Array:
	return [point.x / _meter, -point.y / _meter]


func _rings_in_meters(rings: Array) -> Array:
	var result: Array = []
	for ring in rings:
		result.append([])
		for point in ring:
			result.back().push_front(_in_meters(point))
	return result


func _report() -> Dictionary:
	var bodies: Array = []
	for body in _level.get_node("Bodies").get_children():
		if not body.is_queued_for_deletion():
			bodies.append(_describe(body))
	var joints: Dictionary = {}
	for joint in _level.get_node("Joints").get_children():
		if joint.has_node(joint.node_a) and joint.has_node(joint.node_b):
			joints[joint.get_meta("kerf_name") if joint.has_meta("kerf_name") else ""] = true
	return {
		"brokenBonds": _level.broken_bonds,
		"spentEnergy": _level.spent_energy,
		"joints": joints.keys(),
		"hash": str(bodies).md5_text().substr(0, 16),
		"bodies": bodies,
	}


func _describe(body: Node2D) -> Dictionary:
	var is_dynamic: bool = body is RigidBody2D and not body.get("is_fixed")
	var pieces: Array = []
	for piece in _level.pieces_of(body):
		var outline: Array = _rings_in_meters([piece["outline"]])[0]
		var holes: Array = _rings_in_meters(piece["holes"])
		pieces.append({"outline": outline, "holes": holes, "fixtures": _rings_in_meters(piece["fixtures"])})
	return {
		"name": body.get_meta("kerf_name"),
		"type": "dynamic" if is_dynamic else "kinematic" if body.has_meta("kerf_spin") else "static",
		"center": _in_meters(body.position),
		"angle": -body.rotation,
		"mass": body.get("mass") if is_dynamic else 0.0,
		"linearVelocity": _in_meters(body.get("linear_velocity") if is_dynamic else Vector2.ZERO),
		"awake": is_dynamic and not body.get("sleeping"),
		"pieces": pieces,
	}
