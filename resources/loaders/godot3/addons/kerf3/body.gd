extends RigidBody2D
# A body that can break. The level that holds it does the breaking.

# The bodies that take its place, with the part that stays first. It is then freed.
signal broken(pieces)

# What it costs on average to free one piece, in joules. Changing it scales the cost of every bond.
export var break_energy: float = 0.0
# What `break_energy` is in the level.
export var usual_energy: float = 0.0
export var is_fixed: bool = false


# Breaks all its bonds that can break, before the next physics step.
func shatter() -> void:
	var level: Node = get_parent()
	while level != null and not level.has_method("break_body"):
		level = level.get_parent()
	if level == null:
		push_error("Kerf: a body can break only inside its level.")
	else:
		level.call("break_body", self, global_position, INF)
