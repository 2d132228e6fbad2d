extends Node2D
# Sets the level's gravity, and moves its kinematic bodies.

export var sets_gravity: bool = true
export var gravity: Vector2 = Vector2(0, 0)

var _movers: Array = []


func _ready() -> void:
	if sets_gravity:
		var space: RID = get_world_2d().space
		Physics2DServer.area_set_param(space, Physics2DServer.AREA_PARAM_GRAVITY, gravity.length())
		Physics2DServer.area_set_param(space, Physics2DServer.AREA_PARAM_GRAVITY_VECTOR, gravity.normalized())
	for body in get_node("Bodies").get_children():
		keep_moving(body)


func keep_moving(body: Node2D) -> void:
	if body.has_meta("kerf_velocity"):
		_movers.append(body)


func _physics_process(delta: float) -> void:
	for body in _movers:
		if is_instance_valid(body):
			var velocity: Vector2 = body.get_meta("kerf_velocity")
			var spin: float = body.get_meta("kerf_spin")
			body.transform = Transform2D(body.rotation + spin * delta, body.position + velocity * delta)
