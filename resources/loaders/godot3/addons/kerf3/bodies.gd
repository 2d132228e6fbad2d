# Makes the nodes of bodies.

const KerfShapes = preload("shapes.gd")
const KerfPiece = preload("piece.gd")
const KerfSolid = preload("solid.gd")
const KerfSeams = preload("seams.gd")
const KerfUnits = preload("units.gd")

# How far pieces step back behind an edge that spans them, in pixels and at most in meters.
const SEAM_PIXELS: float = 1.5
const SEAM_METERS: float = 0.05
const PLAIN_COLOR: String = "#9aa3ad"
# What a fragment takes over from its parent's node, with whatever the game has changed.
const LOOK_PROPERTIES: Array = ["visible", "modulate", "z_index", "material", "light_mask", "input_pickable"]
const MOTION_PROPERTIES: Array = ["gravity_scale", "linear_damp", "angular_damp", "continuous_cd", "can_sleep"]
const SURFACE_PROPERTIES: Array = ["collision_layer", "collision_mask"]
const OWN_METADATA: Array = ["kerf_definition", "kerf_solid", "kerf_velocity", "kerf_spin"]

var units: KerfUnits


# A node with the shapes and pictures of the pieces, placed in the world. `script` is that of a breakable body.
func make(solid: KerfSolid, pieces: Array, script: Script, seams: KerfSeams) -> PhysicsBody2D:
	var node: PhysicsBody2D = _make_bare(solid)
	node.name = node_name(solid.name)
	node.transform = units.place_of(solid.pose, solid.pivot)
	if solid.is_breakable:
		node.set_script(script)
		node.set("is_fixed", solid.is_fixed())
		node.set("usual_energy", solid.mean_price)
		node.set("break_energy", solid.mean_price * solid.toughness_scale)
	if solid.type == "kinematic":
		node.set_meta("kerf_velocity", units.to_pixels(solid.velocity))
		node.set_meta("kerf_spin", -solid.spin)
	var surface: Dictionary = solid.surface()
	var material: PhysicsMaterial = PhysicsMaterial.new()
	material.friction = surface.get("friction", 0.0)
	material.bounce = surface.get("restitution", 0.0)
	node.set("physics_material_override", material)
	_set_filter(node, surface)
	for piece in pieces:
		_add_colliders(node, piece, _colliders_of(piece, seams), -units.to_pixels(solid.pivot))
		_add_look(node, piece, solid)
	for i in range(0, seams.stretches.size(), 2):
		var edge: SegmentShape2D = SegmentShape2D.new()
		edge.a = units.to_pixels(seams.stretches[i])
		edge.b = units.to_pixels(seams.stretches[i + 1])
		var shape: CollisionShape2D = CollisionShape2D.new()
		shape.shape = edge
		_add_part(node, shape, "Edge", -units.to_pixels(solid.pivot))
	return node


# The node of one of a body's heirs, with all that it inherits.
func make_heir(parent: KerfSolid, heir: KerfSolid) -> PhysicsBody2D:
	var old: Node2D = parent.node
	var pieces: Array = []
	for number in heir.shapes():
		pieces.append(heir.family.pieces[number])
	var seams: KerfSeams = KerfSeams.new()
	if heir.is_fixed():
		seams.find(heir)
	var node: PhysicsBody2D = make(heir, pieces, old.get_script(), seams)
	_copy(old, node, LOOK_PROPERTIES)
	if not parent.is_fixed():
		_copy(old, node, MOTION_PROPERTIES)
	var was: Dictionary = parent.surface()
	var now: Dictionary = heir.surface()
	if was.get("categoryBits") == now.get("categoryBits") and was.get("maskBits") == now.get("maskBits"):
		_copy(old, node, SURFACE_PROPERTIES)
	if was.get("friction") == now.get("friction") and was.get("restitution") == now.get("restitution"):
		if old.get("physics_material_override") != null:
			_copy(old, node, ["physics_material_override"])
	for key in old.get_meta_list():
		if not OWN_METADATA.has(key):
			node.set_meta(key, old.get_meta(key))
	node.set_meta("kerf_name", heir.name)
	for group in old.get_groups():
		# Godot keeps its own groups among them.
		if not group.begins_with("_") and not group.ends_with("_process") and not group.ends_with("_process_internal"):
			node.add_to_group(group)
	return node


# Moves the images, and the nodes that the game added, to the heirs that lie nearest to them.
func pass_riders_on(parent: KerfSolid) -> void:
	for child in parent.node.get_children():
		if child.name == "Images":
			for image in child.get_children():
				_move_rider(image, parent, "Images")
		elif not child.has_meta("kerf_part"):
			_move_rider(child, parent, "")


# For a point in the frame of the parent's node.
func heir_at(parent: KerfSolid, place: Vector2) -> KerfSolid:
	var point: Vector2 = parent.pivot + units.to_meters(place)
	var nearest: KerfSolid = parent.heirs[0]
	var least: float = INF
	for heir in parent.heirs:
		var gap: float = heir.family.pieces[heir.family.nearest_of(heir.shapes(), point)].gap_to(point)
		if gap < least:
			nearest = heir
			least = gap
	return nearest


static func node_name(text: String) -> String:
	var result: String = text
	for refused in [".", ":", "@", "/", "\\", "\"", "%"]:
		result = result.replace(refused, "_")
	return result if result != "" else "Node"


# Gives the node the metadata and the group of an entry in a layout.
static func tag(node: Node, entry: Dictionary) -> void:
	for key in ["name", "id", "class", "layer", "instance", "material", "properties"]:
		if entry.get(key):
			node.set_meta("kerf_" + key, entry[key])
	if entry.has("class"):
		node.add_to_group(entry["class"])


func _make_bare(solid: KerfSolid) -> PhysicsBody2D:
	if solid.is_fixed() and not solid.is_breakable:
		if solid.type == "static":
			return StaticBody2D.new()
		return KinematicBody2D.new()
	var node: RigidBody2D = RigidBody2D.new()
	if solid.is_fixed():
		node.mode = RigidBody2D.MODE_STATIC if solid.type == "static" else RigidBody2D.MODE_KINEMATIC
		return node
	var definition: Dictionary = solid.family.definition
	node.mass = solid.mass
	# Setting the mode updates the inverse mass and resets the inertia, so it goes between the two.
	node.mode = RigidBody2D.MODE_CHARACTER if definition.get("fixedRotation", false) else RigidBody2D.MODE_RIGID
	if not definition.get("fixedRotation", false):
		node.inertia = solid.inertia * units.pixels_per_meter * units.pixels_per_meter
	node.gravity_scale = definition.get("gravityScale", 1.0)
	node.linear_damp = definition.get("linearDamping", 0.0)
	node.angular_damp = definition.get("angularDamping", 0.0)
	if definition.get("bullet", false):
		node.continuous_cd = RigidBody2D.CCD_MODE_CAST_RAY
	node.can_sleep = definition.get("allowSleep", true)
	node.linear_velocity = units.to_pixels(solid.velocity)
	node.angular_velocity = -solid.spin
	return node


func _set_filter(node: Node, surface: Dictionary) -> void:
	node.set("collision_layer", int(surface.get("categoryBits", 1)))
	node.set("collision_mask", int(surface.get("maskBits", 0xFFFF)))


func _copy(from: Node, to: Node, properties: Array) -> void:
	for property in properties:
		to.set(property, from.get(property))


func _add_part(parent: Node, part: Node2D, title: String, place: Vector2) -> void:
	part.name = "%s_%d" % [title, parent.get_child_count()] if parent.has_node(title) else title
	part.position = place
	part.set_meta("kerf_part", true)
	parent.add_child(part)


func _colliders_of(piece: KerfPiece, seams: KerfSeams) -> Array:
	if seams.touch(piece):
		var depth: float = min(SEAM_PIXELS / units.pixels_per_meter, SEAM_METERS)
		return _polygons_of(seams.fixtures_of(piece, depth), piece.center)
	if not piece.colliders.empty():
		return piece.colliders
	if piece.radius > 0.0:
		var circle: CircleShape2D = CircleShape2D.new()
		circle.radius = piece.radius * units.pixels_per_meter
		piece.colliders.append(circle)
	elif piece.is_chain:
		var chain: ConcavePolygonShape2D = ConcavePolygonShape2D.new()
		chain.segments = units.ring_in_pixels(KerfShapes.moved(piece.edges, Transform2D(0.0, -piece.center)))
		piece.colliders.append(chain)
	else:
		piece.colliders = _polygons_of(piece.fixtures, piece.center)
	return piece.colliders


func _polygons_of(fixtures: Array, center: Vector2) -> Array:
	var polygons: Array = []
	for fixture in fixtures:
		var polygon: ConvexPolygonShape2D = ConvexPolygonShape2D.new()
		polygon.points = units.ring_in_pixels(KerfShapes.moved(fixture, Transform2D(0.0, -center)))
		polygons.append(polygon)
	return polygons


func _add_colliders(node: Node2D, piece: KerfPiece, colliders: Array, origin: Vector2) -> void:
	var parent: Node2D = node
	if piece.is_sensor():
		parent = Area2D.new()
		_set_filter(parent, piece.surface)
		tag(parent, piece.surface)
		_add_part(node, parent, "Sensor", Vector2.ZERO)
	for collider in colliders:
		var shape: CollisionShape2D = CollisionShape2D.new()
		shape.shape = collider
		if parent == node:
			tag(shape, piece.surface)
		_add_part(parent, shape, "Shape", origin + units.to_pixels(piece.center))


func _color_of(piece: KerfPiece) -> Color:
	var hex: String = piece.surface.get("color", PLAIN_COLOR)
	var color: Color = Color(hex.substr(0, 7))
	color.a8 = ("0x" + (hex + "ff").substr(7, 2)).hex_to_int()
	return color


func _add_look(node: Node2D, piece: KerfPiece, solid: KerfSolid) -> void:
	var origin: Vector2 = -units.to_pixels(solid.pivot)
	if piece.is_chain:
		var line: Line2D = Line2D.new()
		line.points = units.ring_in_pixels(piece.edges)
		line.width = 2.0
		line.default_color = _color_of(piece)
		_add_part(node, line, "Look", origin)
		return
	var texture: Dictionary = solid.family.texture_of(piece)
	if piece.is_sensor() and texture.empty():
		return
	# Godot draws no holes, so such a piece is drawn as its convex parts.
	var is_simple: bool = piece.rings.size() == 1 and not Geometry.triangulate_polygon(piece.rings[0]).empty()
	for ring in piece.rings if is_simple else piece.fixtures:
		var look: Polygon2D = Polygon2D.new()
		look.polygon = units.ring_in_pixels(ring)
		if texture.empty():
			look.color = _color_of(piece)
		else:
			_lay_texture(look, texture, solid.family.textures[texture["file"]])
		_add_part(node, look, "Look", origin)


func _lay_texture(look: Polygon2D, entry: Dictionary, image: Texture) -> void:
	var pose: Transform2D = Transform2D(float(entry["angle"]), KerfShapes.point_of(entry["position"]))
	var to_image: Transform2D = units.place_of(pose, Vector2.ZERO).affine_inverse()
	var size: Vector2 = KerfShapes.point_of(entry["size"]) * units.pixels_per_meter
	var uvs: PoolVector2Array = PoolVector2Array()
	for point in look.polygon:
		uvs.append((Vector2(0.5, 0.5) + (to_image * point) / size) * image.get_size())
	look.texture = image
	look.set_meta("kerf_texture", entry["file"])
	look.uv = uvs
	if entry["tiled"]:
		look.set_meta("kerf_repeats", true)


# In the frame of its body. A polygon's node may lie far from its points.
func _middle_of(rider: Node, body: Node2D) -> Vector2:
	if rider is Control:
		return rider.call("get_rect").position + rider.call("get_rect").size / 2.0
	if not rider is Node2D:
		return Vector2.ZERO
	var middle: Vector2 = Vector2.ZERO
	if rider is CollisionPolygon2D or rider is Polygon2D:
		var points: PoolVector2Array = rider.get("polygon")
		for point in points:
			middle += point / points.size()
	return body.to_local(rider.call("to_global", middle))


func _move_rider(rider: Node, parent: KerfSolid, folder: String) -> void:
	var placed: Node2D = rider as Node2D
	var place: Transform2D = placed.global_transform if placed != null else parent.node.global_transform
	var home: Node2D = heir_at(parent, _middle_of(rider, parent.node)).node
	if folder != "":
		if not home.has_node(folder):
			var added: Node2D = Node2D.new()
			added.name = folder
			home.add_child(added)
		home = home.get_node(folder)
	rider.get_parent().remove_child(rider)
	if placed != null:
		placed.transform = home.global_transform.affine_inverse() * place
	elif rider is Control:
		rider.call("set_position", rider.call("get_position") + home.to_local(place.origin))
	home.add_child(rider)
