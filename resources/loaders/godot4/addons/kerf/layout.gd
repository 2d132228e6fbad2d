## Builds a level from a layout file while the game runs. It has the nodes of an exported scene, but for the images.

const KerfShapes = preload("shapes.gd")
const KerfPiece = preload("piece.gd")
const KerfSolid = preload("solid.gd")
const KerfSeams = preload("seams.gd")
const KerfUnits = preload("units.gd")
const KerfBodies = preload("bodies.gd")
const KerfLayoutJoints = preload("layout_joints.gd")
const KerfLevel = preload("level.gd")
const KerfBody = preload("body.gd")


## Logs an error and returns null if the file is not a layout.
static func load_level(path: String) -> Node2D:
	var layout: Variant = JSON.parse_string(FileAccess.get_file_as_string(path))
	var is_layout: bool = layout is Dictionary and str(layout.get("format")) == "kerf-layout"
	if not is_layout or str(layout.get("version")).to_float() != 1.0:
		push_error("Kerf: %s cannot be read as a layout of version 1." % path)
		return null
	var units: KerfUnits = KerfUnits.new()
	units.pixels_per_meter = layout.get("pixelsPerMeter", 32.0)
	var level: KerfLevel = KerfLevel.new()
	level.name = "Level"
	level.gravity = units.to_pixels(KerfShapes.point_of(layout["gravity"]))
	level.set_meta("kerf_pixels_per_meter", units.pixels_per_meter)
	if layout.get("pixelArt", false):
		level.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	KerfBodies.tag(level, layout)

	var folder: Node2D = _add_folder(level, "Bodies")
	var joints: KerfLayoutJoints = KerfLayoutJoints.new()
	for definition: Dictionary in layout["bodies"]:
		joints.solids.append(_make_body(definition, units, path.get_base_dir()))
		folder.add_child(joints.solids.back().node, true)
	joints.units = units
	joints.folder = _add_folder(level, "Joints")
	for entry: Dictionary in layout.get("joints", []):
		joints.add(entry)
	folder = _add_folder(level, "Markers")
	for entry: Dictionary in layout.get("markers", []):
		var marker: Marker2D = Marker2D.new()
		marker.name = KerfBodies.node_name(entry.get("name", ""))
		marker.position = units.to_pixels(KerfShapes.point_of(entry["position"]))
		marker.rotation = -entry["angle"]
		KerfBodies.tag(marker, entry)
		folder.add_child(marker, true)
	return level


static func _add_folder(level: Node2D, title: String) -> Node2D:
	var folder: Node2D = Node2D.new()
	folder.name = title
	level.add_child(folder)
	return folder


static func _image_at(folder: String, file: String) -> Texture2D:
	var path: String = folder.path_join(file)
	return load(path) as Texture2D if ResourceLoader.exists(path) else null


static func _add_strip(solid: KerfSolid, mesh: Dictionary, image: Texture2D, units: KerfUnits) -> void:
	if image == null:
		return
	var uvs: PackedVector2Array = PackedVector2Array()
	for uv: Vector2 in KerfShapes.ring_of(mesh["uvs"]):
		uvs.append(Vector2(uv.x * image.get_width(), 0.5 + uv.y * (image.get_height() - 1)))
	var points: PackedVector2Array = PackedVector2Array()
	for point: Vector2 in KerfShapes.ring_of(mesh["vertices"]):
		points.append(units.to_pixels(point - solid.pivot))
	var triangles: Array = []
	var corners: Array = mesh["triangles"]
	for i: int in range(0, corners.size(), 3):
		triangles.append(PackedInt32Array([int(corners[i]), int(corners[i + 1]), int(corners[i + 2])]))
	var strip: Polygon2D = Polygon2D.new()
	strip.name = "Strip"
	strip.polygon = points
	strip.uv = uvs
	strip.polygons = triangles
	strip.texture = image
	strip.texture_repeat = CanvasItem.TEXTURE_REPEAT_ENABLED
	strip.set_meta("kerf_part", true)
	strip.set_meta("kerf_strip", true)
	solid.node.add_child(strip, true)


static func _make_body(definition: Dictionary, units: KerfUnits, folder: String) -> KerfSolid:
	var solid: KerfSolid = KerfSolid.new()
	solid.read(definition)
	for holder: Dictionary in [definition] + definition["pieces"] + definition.get("circles", []):
		if holder.has("texture") and not solid.family.textures.has(holder["texture"]["file"]):
			solid.family.textures[holder["texture"]["file"]] = _image_at(folder, holder["texture"]["file"])
	# The uncut shapes have fewer fixtures, and no seams.
	var pieces: Array[KerfPiece] = []
	for entry: Dictionary in definition.get("intact", []):
		pieces.append(KerfPiece.new())
		pieces.back().read(entry)
	for number: int in solid.shapes() if pieces.is_empty() else solid.extras:
		pieces.append(solid.family.pieces[number])
	var bodies: KerfBodies = KerfBodies.new()
	bodies.units = units
	solid.node = bodies.make(solid, pieces, KerfBody, KerfSeams.new())
	for strip: Dictionary in definition.get("strips", []):
		_add_strip(solid, strip["mesh"], _image_at(folder, strip["file"]), units)
	solid.node.set_meta("kerf_definition", definition)
	KerfBodies.tag(solid.node, definition)
	return solid
