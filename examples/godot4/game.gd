extends Node2D
## Drag with the left button to slice, and click the right one for a blast.

const KerfLevel = preload("res://addons/kerf/level.gd")
const LEVEL: String = "res://yard.tscn"

var _level: KerfLevel
var _stroke_start: Vector2
var _loaded_at: int = FileAccess.get_modified_time(LEVEL)


func _ready() -> void:
	_level = ResourceLoader.load(LEVEL, "", ResourceLoader.CACHE_MODE_IGNORE).instantiate()
	_level.position = Vector2(400, 550)
	add_child(_level)
	print("chute: ", _level.get_node("Markers/chute").position)
	for crate: Node in get_tree().get_nodes_in_group("crate"):
		crate.connect("broken", _on_broken.bind(crate.get_meta("kerf_properties")))


# Starts over when the level has been exported again.
func _process(_delta: float) -> void:
	if FileAccess.get_modified_time(LEVEL) != _loaded_at:
		get_tree().reload_current_scene()


func _unhandled_input(event: InputEvent) -> void:
	var click := make_input_local(event) as InputEventMouseButton
	if click == null:
		return
	if click.button_index == MOUSE_BUTTON_RIGHT and click.pressed:
		_level.explode(click.position, 150.0, 400.0, 400.0)
	elif click.button_index == MOUSE_BUTTON_LEFT and click.pressed:
		_stroke_start = click.position
	elif click.button_index == MOUSE_BUTTON_LEFT:
		_level.slice(_stroke_start, click.position)


func _on_broken(pieces: Array, properties: Dictionary) -> void:
	print("crack: ", pieces.size(), " pieces, ", properties["coins"], " coins")
