## Makes a layout's joints out of Godot's three, as the export of a scene does: the pin, the groove and the spring.

const KerfShapes = preload("shapes.gd")
const KerfSolid = preload("solid.gd")
const KerfUnits = preload("units.gd")
const KerfBodies = preload("bodies.gd")
const KerfHinge = preload("hinge.gd")
const KerfSlider = preload("slider.gd")
const KerfRope = preload("rope.gd")

## At 60 steps a second, Godot's spring is unsteady when it is much quicker than this, in Hz.
const STIFF_FREQUENCY: float = 8.0
## How often Godot damps a spring in one step.
const DAMPINGS: float = 8.0
const LONGEST_GROOVE: float = 100.0

var units: KerfUnits
var folder: Node2D
## In the layout's order.
var solids: Array[KerfSolid] = []

## Of the joint that is being made. The points are in the world, in meters.
var _entry: Dictionary
var _ends: Array[KerfSolid] = []
var _anchor_a: Vector2
var _anchor_b: Vector2
var _axis: Vector2


func add(entry: Dictionary) -> void:
	if not ["revolute", "weld", "prismatic", "wheel", "distance"].has(entry["type"]):
		push_warning("Kerf: Godot has no %s joint, so it is left out." % entry["type"])
		return
	_entry = entry
	_ends = [solids[int(entry["bodyA"])], solids[int(entry["bodyB"])]]
	_anchor_a = _ends[0].pose * KerfShapes.point_of(entry["anchorA"])
	_anchor_b = _ends[1].pose * KerfShapes.point_of(entry["anchorB"])
	_axis = _ends[0].pose.basis_xform(KerfShapes.point_of(entry.get("axis", [1, 0])).normalized())
	# Two parts a meter apart keep the bodies from turning.
	match entry["type"]:
		"revolute":
			_drive_hinge(_add_pin(Vector2.ZERO), entry["enableLimit"])
		"weld":
			_add_weld()
		"prismatic":
			_drive_slider(_add_groove(Vector2.ZERO))
			_add_groove(_axis)
		"wheel":
			_drive_hinge(_add_groove(Vector2.ZERO), false)
			# It starts far along the axis, so that the wheel never passes its end.
			if entry["frequency"] > 0.0:
				_add_spring(_anchor_a + _axis * 10.0, 10.0, entry["frequency"], entry["dampingRatio"])
		"distance":
			_add_distance()


func _add_distance() -> void:
	if _entry["frequency"] > 0.0:
		_add_spring(_anchor_a, _entry["length"], _entry["frequency"], _entry["dampingRatio"])
		return
	var spring: Joint2D = _add_spring(_anchor_a, _entry["length"], STIFF_FREQUENCY, 1.0)
	if _entry["enableLimit"]:
		spring.set_script(KerfRope)
		spring.set("lower_limit", _entry["lowerLimit"] * units.pixels_per_meter)
		spring.set("upper_limit", _entry["upperLimit"] * units.pixels_per_meter)


func _add_weld() -> void:
	var pin: Joint2D = _add_pin(Vector2.ZERO)
	if _entry["frequency"] == 0.0:
		_add_pin(_axis)
		return
	var inertia: float = _reduced("inertia") * units.pixels_per_meter * units.pixels_per_meter
	var omega: float = TAU * _entry["frequency"]
	pin.set_script(KerfHinge)
	pin.set("start_angle", _start_angle())
	pin.set("spring_stiffness", inertia * omega * omega)
	pin.set("spring_damping", 2.0 * inertia * _entry["dampingRatio"] * omega)


func _add_pin(offset: Vector2) -> Joint2D:
	return _add_part(PinJoint2D.new(), _anchor_a + offset, Vector2(0, -1))


func _add_groove(offset: Vector2) -> Joint2D:
	var lower: float = _entry["lowerLimit"] if _entry["enableLimit"] else -LONGEST_GROOVE
	var upper: float = _entry["upperLimit"] if _entry["enableLimit"] else LONGEST_GROOVE
	var groove: GrooveJoint2D = GrooveJoint2D.new()
	groove.length = maxf((upper - lower) * units.pixels_per_meter, 0.01)
	groove.initial_offset = (_axis.dot(_anchor_b - _anchor_a) - lower) * units.pixels_per_meter
	return _add_part(groove, _anchor_a + offset + _axis * lower, _axis)


func _add_spring(from: Vector2, rest_length: float, frequency: float, damping_ratio: float) -> Joint2D:
	var mass: float = _reduced("mass")
	var spring: DampedSpringJoint2D = DampedSpringJoint2D.new()
	spring.length = from.distance_to(_anchor_b) * units.pixels_per_meter
	spring.rest_length = rest_length * units.pixels_per_meter
	spring.stiffness = mass * pow(TAU * frequency, 2.0)
	spring.damping = 2.0 * mass * damping_ratio * TAU * frequency / DAMPINGS
	return _add_part(spring, from, _anchor_b - from)


func _drive_hinge(joint: Joint2D, has_limit: bool) -> void:
	if not _entry["enableMotor"] and not has_limit:
		return
	joint.set_script(KerfHinge)
	joint.set("motor_speed", -_entry["motorSpeed"])
	joint.set("max_torque", _entry["maxTorque"] * pow(units.pixels_per_meter, 2.0) if _entry["enableMotor"] else 0.0)
	if has_limit:
		joint.set("start_angle", _start_angle())
		joint.set("has_limit", true)
		joint.set("lower_limit", -_entry["upperLimit"])
		joint.set("upper_limit", -_entry["lowerLimit"])


func _drive_slider(groove: Joint2D) -> void:
	if _entry["enableMotor"]:
		groove.set_script(KerfSlider)
		groove.set("motor_speed", _entry["motorSpeed"] * units.pixels_per_meter)
		groove.set("max_force", _entry["maxForce"] * units.pixels_per_meter)


## Clockwise.
func _start_angle() -> float:
	return _ends[0].family.definition["angle"] - _ends[1].family.definition["angle"] + _entry["referenceAngle"]


## The "mass" or the "inertia" of the two bodies' motion against each other.
func _reduced(amount: String) -> float:
	var inverse: float = 0.0
	for solid: KerfSolid in _ends:
		inverse += 0.0 if solid.is_fixed() or solid.get(amount) == 0.0 else 1.0 / solid.get(amount)
	return 1.0 / inverse if inverse > 0.0 else 1.0


## The node's y axis points in `direction`.
func _add_part(joint: Joint2D, point: Vector2, direction: Vector2) -> Joint2D:
	joint.name = KerfBodies.node_name(_entry.get("name", ""))
	joint.transform = Transform2D(units.to_pixels(direction).angle() - PI / 2.0, units.to_pixels(point))
	joint.disable_collision = not _entry["collideConnected"]
	var to_joint: Transform2D = joint.transform.affine_inverse()
	joint.set_meta("kerf_anchors", [to_joint * units.to_pixels(_anchor_a), to_joint * units.to_pixels(_anchor_b)])
	KerfBodies.tag(joint, _entry)
	folder.add_child(joint, true)
	joint.node_a = NodePath("../../Bodies/" + _ends[0].node.name)
	joint.node_b = NodePath("../../Bodies/" + _ends[1].node.name)
	return joint
