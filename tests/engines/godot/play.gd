extends SceneTree
# Runs the example's scene for two seconds.

var _steps: int = 0


func _initialize() -> void:
	root.add_child(load("res://game.tscn").instance())


func _iteration(_delta: float) -> bool:
	_steps += 1
	if _steps > 120:
		quit()
	return false
