extends Node
## Uses the add-on as a game does, on the scene of levels/sign.kerf. It prints each check that fails, and then how many
## have passed.

var _level: Node2D
var _sign: RigidBody2D
var _weight: RigidBody2D = RigidBody2D.new()
var _pin: PinJoint2D = PinJoint2D.new()
var _bumper: CollisionPolygon2D = CollisionPolygon2D.new()
var _heard: Array = []
var _splits: int = 0
var _steps: int = 0
var _passed: int = 0


func _ready() -> void:
	_level = load("res://level.tscn").instantiate()
	_level.position = Vector2(300, 200)
	add_child(_level)
	_level.connect("body_split", _on_split)
	_sign = _level.get_node("Bodies/sign")
	_sign.connect("broken", _on_broken)
	_sign.set_meta("score", 7)
	_sign.add_to_group("prizes")
	_sign.mass *= 2.0
	_bumper.polygon = PackedVector2Array([Vector2(-150, -10), Vector2(-140, -10), Vector2(-140, 10)])
	_sign.add_child(_bumper)
	_add_weight()


func _add_weight() -> void:
	var shape: CollisionShape2D = CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	_weight.add_child(shape)
	_weight.position = Vector2(425, 300)
	add_child(_weight)
	_pin.position = Vector2(425, 200)
	add_child(_pin)
	_pin.node_a = _pin.get_path_to(_sign)
	_pin.node_b = _pin.get_path_to(_weight)


func _physics_process(_delta: float) -> void:
	_steps += 1
	match _steps:
		2:
			_check(is_equal_approx(_sign.get("break_energy"), 40.0 / 3.0), "break_energy is the mean price of a piece")
			_sign.set("break_energy", 400.0 / 3.0)
			_level.call("break_body", _sign, Vector2(150, 200), 60.0)
		4:
			_check(_heard.is_empty(), "a greater break_energy makes it tougher")
			_level.call("break_body", _sign, Vector2(150, 200), 45.0)
		6:
			_check_first_break()
			_heard[0].shatter()
		8:
			_check(_splits == 2 and _prizes().size() == 3, "a piece breaks again")
			_level.call("slice", Vector2(385, 100), Vector2(385, 240))
		10:
			_check_slice()
			_weight.linear_velocity = Vector2(0, 100)
		40:
			var holder: Node2D = _pin.get_node(_pin.node_a)
			_check(holder.global_position.y > 205, "the game's joint pulls its piece")
			_check(absf(holder.global_position.distance_to(_weight.position) - 100.0) < 10.0, "the game's joint holds")
			print(_passed, " checks passed")
			get_tree().quit()


func _check_first_break() -> void:
	_check(_heard.size() == 2 and not is_instance_valid(_sign), "damage adds up, and the body is freed")
	_check(is_equal_approx(_heard[0].mass, 16.0) and is_equal_approx(_heard[1].mass, 8.0), "the game's mass is shared")
	_check(_bumper.get_parent() == _heard[1], "the game's shape goes with the piece that it lies on")
	_check(_bumper.to_global(Vector2(-150, 0)).distance_to(Vector2(150, 200)) < 1.0, "the game's shape stays in place")
	_check(_pin.get_node(_pin.node_a) == _heard[0], "the game's joint goes with the piece that it holds")


func _check_slice() -> void:
	_check(_prizes().size() == 4, "a slice cuts a piece")
	_check(absf(_pin.get_node(_pin.node_a).global_position.x - 417.5) < 1.0, "the game's joint follows a slice")
	var is_tagged: bool = true
	for piece: Node in _prizes():
		is_tagged = is_tagged and piece.get_meta("score") == 7 and piece.get_meta("kerf_properties")["coins"] == 3
		is_tagged = is_tagged and piece.get_node("Shape").get_meta("kerf_class") == "board"
	_check(is_tagged, "metadata and groups follow the pieces")


func _prizes() -> Array:
	return get_tree().get_nodes_in_group("prizes")


func _on_broken(pieces: Array) -> void:
	_heard = pieces


func _on_split(_body: Node2D, _pieces: Array) -> void:
	_splits += 1


func _check(holds: bool, claim: String) -> void:
	if holds:
		_passed += 1
	else:
		print("untrue: ", claim)
