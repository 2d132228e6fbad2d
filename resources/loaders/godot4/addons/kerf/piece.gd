## A polygon, a circle or a chain, in the frame that its first body was given in.

const KerfShapes = preload("shapes.gd")

const CIRCLE_SIDES: int = 32
const USUAL_TOUGHNESS: float = 50.0

## Its entry in the layout, which has its material, filter, class and properties.
var surface: Dictionary
## The outline, then the holes.
var rings: Array = []
var edges: PackedVector2Array
var fixtures: Array = []
var box: Rect2
var area: float = 0.0
var center: Vector2
## About its center, at a density of 1.
var inertia: float = 0.0
var radius: float = 0.0
var is_chain: bool = false

var bonds: Array[int] = []
var is_anchor: bool = false
## It touches another static body, and its own has no anchor.
var is_supported: bool = false
## It was knocked out, so it cannot be the part that stays.
var is_freed: bool = false
## Both are from before the changes that its body has yet to split by.
var cluster: int = 0
var was_held: bool = false
## What `KerfFamily.exposed_edges_of` last found.
var exposed_edges: PackedVector2Array
var is_exposure_known: bool = false
## Godot's shapes for it, which all the bodies that it passes through share.
var colliders: Array[Shape2D] = []


func read(entry: Dictionary) -> void:
	surface = entry
	is_anchor = entry.get("anchor", false)
	if entry.has("radius"):
		_set_circle(KerfShapes.point_of(entry.get("center", [0, 0])), entry["radius"])
	elif entry.has("points"):
		_set_chain(KerfShapes.ring_of(entry["points"]), entry.get("loop", false))
	else:
		var polygon: Array = [KerfShapes.ring_of(entry["outline"])]
		for hole: Array in entry["holes"]:
			polygon.append(KerfShapes.ring_of(hole))
		set_polygon(polygon)
		for fixture: Array in entry["fixtures"]:
			fixtures.append(KerfShapes.ring_of(fixture))


func set_polygon(polygon: Array) -> void:
	rings = polygon
	edges = KerfShapes.edges_of(rings)
	box = KerfShapes.box_of(rings[0])
	var moment: Vector2 = Vector2.ZERO
	for i: int in range(0, edges.size(), 2):
		var from: Vector2 = edges[i] - edges[0]
		var to: Vector2 = edges[i + 1] - edges[0]
		var triangle: float = from.cross(to) / 2.0
		area += triangle
		moment += (from + to) * (triangle / 3.0)
		inertia += triangle * (from.dot(from) + from.dot(to) + to.dot(to)) / 6.0
	center = edges[0] + moment / area
	inertia -= moment.length_squared() / area


func is_sensor() -> bool:
	return surface.get("sensor", false)


func toughness() -> float:
	return surface.get("toughness", USUAL_TOUGHNESS)


func contains(point: Vector2) -> bool:
	return not is_chain and box.has_point(point) and KerfShapes.encloses(edges, point)


func nearest_point(point: Vector2) -> Vector2:
	if radius > 0.0:
		return center + (point - center).normalized() * minf(radius, point.distance_to(center))
	return point if contains(point) else KerfShapes.nearest_on_edges(edges, point)


func gap_to(point: Vector2) -> float:
	return nearest_point(point).distance_to(point)


func _set_circle(middle: Vector2, size: float) -> void:
	var ring: PackedVector2Array = PackedVector2Array()
	# This much wider, the polygon has the circle's area.
	var corner: Vector2 = Vector2(size * sqrt(TAU / CIRCLE_SIDES / sin(TAU / CIRCLE_SIDES)), 0.0)
	for side: int in range(CIRCLE_SIDES):
		ring.append(middle + corner.rotated(TAU * side / CIRCLE_SIDES))
	set_polygon([ring])
	fixtures = [ring]
	radius = size


func _set_chain(points: PackedVector2Array, is_loop: bool) -> void:
	var links: PackedVector2Array = KerfShapes.edges_of([points])
	if not is_loop:
		links.resize(links.size() - 2)
	is_chain = true
	edges = links
	box = KerfShapes.box_of(points)
	center = points[0]
