extends SceneTree
# Breaks the block of dressed.kerf, as a scene and as a layout, and prints the images that are drawn before and after.

const KerfLayout = preload("res://addons/kerf3/layout.gd")

var _levels: Array = []
var _steps: int = 0


func _initialize() -> void:
	_levels = [load("res://level.tscn").instance(), KerfLayout.load_level("res://level.json")]
	_levels[1].position.x = 2000
	for level in _levels:
		root.add_child(level)


func _iteration(_delta: float) -> bool:
	_steps += 1
	for i in _levels.size():
		if _steps == 2:
			print("before %d: " % i, _images_of(_levels[i], "block"))
			_levels[i].get_node("Bodies/block").shatter()
		if _steps == 6:
			print("after %d: " % i, _images_of(_levels[i], "block"), " of ", _levels[i].get_node("Bodies").get_child_count())
			quit()
	return false


func _images_of(level: Node, name: String) -> String:
	var files: Dictionary = {}
	for body in level.get_node("Bodies").get_children():
		for part in body.get_children() if body.name.begins_with(name) else []:
			if part is Polygon2D:
				files[part.texture.resource_path.get_file() if part.texture != null else "none"] = true
	var names: Array = files.keys()
	names.sort()
	return PoolStringArray(names).join(" ")
