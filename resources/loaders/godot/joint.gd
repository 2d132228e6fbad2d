extends Joint2D
# Follows a piece when one of the joint's bodies breaks.

# The piece of each body that lies at the anchor.
export var piece_a: int = 0
export var piece_b: int = 0
# Where B is held, along this node's y axis.
export var reach: float = 0.0

var _frame_in_a: Transform2D
var _anchor_in_b: Vector2


func _ready() -> void:
	_remember()


func _on_a_broken(pieces: Array) -> void:
	_follow("node_a", pieces[piece_a])


func _on_b_broken(pieces: Array) -> void:
	_follow("node_b", pieces[piece_b])


func _remember() -> void:
	_frame_in_a = get_node(node_a).global_transform.affine_inverse() * global_transform
	_anchor_in_b = get_node(node_b).to_local(to_global(Vector2(0, reach)))


# Godot takes a joint's anchors from where this node is, so the node must first catch up with the bodies.
func _follow(end: String, piece: Node2D) -> void:
	if not has_node(node_a) or not has_node(node_b):
		return
	global_transform = get_node(node_a).global_transform * _frame_in_a
	var anchor: Vector2 = to_local(get_node(node_b).to_global(_anchor_in_b))
	if is_class("DampedSpringJoint2D"):
		rotate(anchor.angle() - PI / 2.0)
		reach = anchor.length()
		set("length", reach)
	elif is_class("GrooveJoint2D"):
		reach = anchor.y
		set("initial_offset", reach)
	set(end, get_path_to(piece))
	_remember()
