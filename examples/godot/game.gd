extends Node2D


func _ready() -> void:
	var level: Node2D = load("res://yard.tscn").instance()
	level.position = Vector2(400, 550)
	add_child(level)
	print("chute: ", level.get_node("Markers/chute").position)
	for crate in get_tree().get_nodes_in_group("crate"):
		crate.connect("broken", self, "_on_broken", [crate.get_meta("kerf_properties")])


func _on_broken(pieces: Array, properties: Dictionary) -> void:
	print("crack: ", pieces.size(), " pieces, ", properties["coins"], " coins")
