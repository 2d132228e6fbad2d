extends SceneTree
# Plays the example's scene: lets the crate fall, then slices and blasts it with the mouse.

var _game: Node2D
var _steps: int = 0
var _bodies: int = 0


func _initialize() -> void:
	_game = load("res://game.tscn").instance()
	root.add_child(_game)


func _iteration(_delta: float) -> bool:
	_steps += 1
	match _steps:
		120:
			_click(BUTTON_LEFT, true, Vector2(0, 500))
			_click(BUTTON_LEFT, false, Vector2(800, 505))
		122:
			print("slice: ", "more" if get_nodes_in_group("crate").size() > _bodies else "no more")
			_click(BUTTON_RIGHT, true, Vector2(400, 530))
		124:
			for piece in get_nodes_in_group("crate"):
				print("blast: ", "thrown" if piece.linear_velocity.y < -100 else "left")
			quit()
	return false


func _click(button: int, is_pressed: bool, place: Vector2) -> void:
	_bodies = get_nodes_in_group("crate").size()
	var event: InputEventMouseButton = InputEventMouseButton.new()
	event.button_index = button
	event.pressed = is_pressed
	event.position = place
	root.unhandled_input(event)
