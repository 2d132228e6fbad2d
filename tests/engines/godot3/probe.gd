extends SceneTree
# Runs level.tscn for STEPS steps and writes report.json, in meters with y up.

var _level: Node2D
var _meter: float
var _steps: int = -1
var _report: Dictionary = {"markers": [], "looks": []}


func _initialize() -> void:
	_level = load("res://level.tscn").instance()
	_meter = _level.get_meta("kerf_pixels_per_meter")
	root.add_child(_level)


func _iteration(_delta: float) -> bool:
	if _steps < 0:
		_describe_start()
	_steps += 1
	if _steps < int(OS.get_environment("STEPS")):
		return false
	_report["end"] = _bodies()
	var file: File = File.new()
	file.open("res://report.json", File.WRITE)
	file.store_string(to_json(_report))
	file.close()
	quit()
	return true


func _describe_start() -> void:
	_report["start"] = _bodies()
	for marker in _level.get_node("Markers").get_children():
		var entry: Dictionary = _tags(marker)
		entry["position"] = _point(marker.position)
		_report["markers"].append(entry)
	for body in _level.get_node("Bodies").get_children():
		for look in body.get_children():
			if look is Polygon2D and look.texture != null:
				for i in range(look.polygon.size()):
					var uv: Vector2 = look.uv[i]
					_report["looks"].append({"at": _point(body.to_global(look.polygon[i])), "uv": [uv.x, uv.y]})


func _point(pixels: Vector2) -> Array:
	return [pixels.x / _meter, -pixels.y / _meter]


func _tags(node: Node) -> Dictionary:
	var tags: Dictionary = {"name": "", "class": "", "properties": {}}
	for key in tags:
		if node.has_meta("kerf_" + key):
			tags[key] = node.get_meta("kerf_" + key)
	return tags


func _bodies() -> Array:
	var bodies: Array = []
	for body in _level.get_node("Bodies").get_children():
		var entry: Dictionary = _tags(body)
		var is_dynamic: bool = body is RigidBody2D and not body.get("is_fixed")
		entry["type"] = "dynamic" if is_dynamic else "kinematic" if body.has_meta("kerf_spin") else "static"
		entry["center"] = _point(body.position)
		entry["angle"] = -body.rotation
		entry["mass"] = body.mass if is_dynamic else 0.0
		entry["inertia"] = body.inertia / _meter / _meter if is_dynamic else 0.0
		entry["linearVelocity"] = _point(body.linear_velocity if is_dynamic else Vector2())
		bodies.append(entry)
	return bodies
