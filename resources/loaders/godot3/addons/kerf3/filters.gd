# In Kerf two bodies collide only if both masks allow it, and never if they share a negative group. In Godot one mask
# is enough to move at least one of them, and there are no groups, so this makes an exception of each such pair.

# For each layer, mask and group, the set of bodies that have them.
var _classes: Dictionary = {}
var _class_of: Dictionary = {}


func add(body: PhysicsBody2D, group: int) -> void:
	var key: String = "%d %d %d" % [body.collision_layer, body.collision_mask, group]
	if not _classes.has(key):
		_classes[key] = {"layer": body.collision_layer, "mask": body.collision_mask, "group": group, "bodies": {}}
	for other in _classes.values():
		if _needs_exception(_classes[key], other):
			for member in other["bodies"]:
				body.add_collision_exception_with(member)
	_classes[key]["bodies"][body] = true
	_class_of[body] = _classes[key]


func remove(body: Node) -> void:
	if _class_of.has(body):
		_class_of[body]["bodies"].erase(body)
		_class_of.erase(body)


func keeps_apart(one: Node, other: Node) -> bool:
	return _class_of.has(one) and _class_of.has(other) and _needs_exception(_class_of[one], _class_of[other])


func _needs_exception(one: Dictionary, other: Dictionary) -> bool:
	if one["group"] < 0 and one["group"] == other["group"]:
		return true
	return ((one["mask"] & other["layer"]) == 0) != ((one["layer"] & other["mask"]) == 0)
