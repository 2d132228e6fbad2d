## Reads what a step of Godot's physics did to the bodies, and writes their new velocities.

const KerfSolid = preload("solid.gd")
const KerfContact = preload("contact.gd")
const KerfUnits = preload("units.gd")

const MOST_CONTACTS: int = 12
## A body whose velocity or spin changed by less in a step has met nothing, in m/s and rad/s.
const LEAST_JOLT: float = 0.04
const LEAST_TWIST: float = 0.1
## How far a fast body is let into what it hits, in meters, so that Godot finds the contact.
const SWEEP_DEPTH: float = 0.005

var units: KerfUnits


func read(solid: KerfSolid) -> void:
	var body: RID = solid.node.call("get_rid")
	var state: PhysicsDirectBodyState2D = PhysicsServer2D.body_get_direct_state(body)
	if state == null:
		return
	if PhysicsServer2D.body_get_mode(body) >= PhysicsServer2D.BODY_MODE_RIGID:
		solid.type = "dynamic"
		solid.mass = solid.node.get("mass")
		solid.gravity_scale = solid.node.get("gravity_scale")
		var inverse: float = state.inverse_inertia * units.pixels_per_meter * units.pixels_per_meter
		solid.inertia = 0.0 if inverse == 0.0 else 1.0 / inverse
		# That of a disc with this inertia.
		solid.guest_width = sqrt(8.0 * solid.inertia / solid.mass) if solid.inertia > 0.0 else 1.0
	elif solid.type == "dynamic":
		solid.type = "kinematic"
	solid.pose = units.pose_of(state.transform, solid.pivot)
	solid.velocity = units.to_meters(state.linear_velocity)
	solid.spin = -state.angular_velocity
	read_toughness(solid)


func read_toughness(solid: KerfSolid) -> void:
	if solid.is_breakable and solid.node.get("usual_energy"):
		solid.toughness_scale = solid.node.get("break_energy") / solid.node.get("usual_energy")


## Call it just before a step.
func remember(solid: KerfSolid) -> void:
	if not solid.was_awake and is_asleep(solid):
		return
	read(solid)
	solid.pose_before = solid.pose
	solid.velocity_before = solid.velocity
	solid.spin_before = solid.spin
	if solid.is_fixed():
		return
	var node: RigidBody2D = solid.node as RigidBody2D
	solid.was_awake = not is_asleep(solid)
	if PhysicsServer2D.body_get_max_contacts_reported(node.get_rid()) < MOST_CONTACTS:
		PhysicsServer2D.body_set_max_contacts_reported(node.get_rid(), MOST_CONTACTS)
	# Godot's continuous collision takes the energy out of a blow, so `sweep` stands in for it.
	if node.continuous_cd != RigidBody2D.CCD_MODE_DISABLED:
		PhysicsServer2D.body_set_continuous_collision_detection_mode(node.get_rid(), PhysicsServer2D.CCD_MODE_DISABLED)


func is_asleep(solid: KerfSolid) -> bool:
	var body: RID = solid.node.call("get_rid")
	return not solid.is_fixed() and PhysicsServer2D.body_get_state(body, PhysicsServer2D.BODY_STATE_SLEEPING)


## Gives a body that is no longer watched its own continuous collision back.
func release(solid: KerfSolid) -> void:
	if solid.node is RigidBody2D:
		solid.node.set("continuous_cd", solid.node.get("continuous_cd"))


func write(solid: KerfSolid) -> void:
	solid.is_pushed = false
	solid.node.set("linear_velocity", units.to_pixels(solid.velocity))
	solid.node.set("angular_velocity", -solid.spin)


## `fall` is the velocity that gravity adds in a step.
func is_jolted(solid: KerfSolid, fall: Vector2) -> bool:
	var change: Vector2 = solid.velocity - solid.velocity_before
	var jolt: float = minf(change.length(), change.distance_to(fall * solid.gravity_scale))
	return jolt > LEAST_JOLT or absf(solid.spin - solid.spin_before) > LEAST_TWIST


## The most that its jolt can add to the step's blows, in joules.
func energy_of_jolt(solid: KerfSolid, fall: Vector2) -> float:
	var change: float = solid.velocity.distance_to(solid.velocity_before) + fall.length() * absf(solid.gravity_scale)
	return (solid.mass * change * change + solid.inertia * pow(solid.spin - solid.spin_before, 2.0)) / 2.0


## Takes a body with continuous collision back, at its full speed, to the first thing that it passed in the step.
func sweep(solid: KerfSolid) -> void:
	var node: RigidBody2D = solid.node as RigidBody2D
	if node.continuous_cd == RigidBody2D.CCD_MODE_DISABLED:
		return
	var start: Transform2D = units.place_of(solid.pose_before, solid.pivot)
	var way: Vector2 = units.place_of(solid.pose, solid.pivot).origin - start.origin
	if way.length() <= units.pixels_per_meter * solid.guest_width / 4.0:
		return
	var space: PhysicsDirectSpaceState2D = node.get_world_2d().direct_space_state
	var share: float = 1.0
	for index: int in range(PhysicsServer2D.body_get_shape_count(node.get_rid())):
		var query: PhysicsShapeQueryParameters2D = PhysicsShapeQueryParameters2D.new()
		var excluded: Array[RID] = [node.get_rid()]
		query.shape_rid = PhysicsServer2D.body_get_shape(node.get_rid(), index)
		query.transform = start * PhysicsServer2D.body_get_shape_transform(node.get_rid(), index)
		query.collision_mask = node.collision_mask
		for touched: Dictionary in space.intersect_shape(query):
			excluded.append(touched["rid"])
		query.exclude = excluded
		query.motion = way
		var shares: PackedFloat32Array = space.cast_motion(query)
		if not shares.is_empty():
			share = minf(share, shares[1] + SWEEP_DEPTH * units.pixels_per_meter / way.length())
	if share < 1.0:
		node.global_position = start.origin + way * share
		PhysicsServer2D.body_set_state(node.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, node.global_transform)
		read(solid)


## The contacts of the jolted bodies, and of the dynamic bodies that those lean on. `solids` is by node.
func contacts_around(jolted: Array[KerfSolid], solids: Dictionary) -> Array[KerfContact]:
	var contacts: Array[KerfContact] = []
	# For each body that has been asked, those that it named. One with very many contacts does not name them all.
	var done: Dictionary = {}
	var fixed: Dictionary = {}
	var open: Array[KerfSolid] = jolted.duplicate()
	while not open.is_empty():
		var solid: KerfSolid = open.pop_back()
		if done.has(solid):
			continue
		done[solid] = {}
		for report: Dictionary in _reports_of(solid):
			var other: KerfSolid = solids.get(report["collider"])
			if other == null or other.is_fixed():
				other = _fixed_one(other, report, fixed)
			elif done.get(other, {}).has(solid):
				continue
			elif other.was_awake:
				open.append(other)
			else:
				open.push_front(other)
			done[solid][other] = true
			var contact: KerfContact = KerfContact.new()
			contact.a = other
			contact.b = solid
			contact.on_a = other.pose_before.affine_inverse() * units.to_meters(report["on_other"])
			contact.on_b = solid.pose_before.affine_inverse() * units.to_meters(report["on_own"])
			contact.normal = units.to_meters(report["normal"]).normalized()
			contact.restitution = clampf(_bounce_of(solid.node.call("get_rid")) + _bounce_of(report["rid"]), 0.0, 1.0)
			contacts.append(contact)
	return contacts


func _bounce_of(body: RID) -> float:
	return PhysicsServer2D.body_get_param(body, PhysicsServer2D.BODY_PARAM_BOUNCE)


func _reports_of(solid: KerfSolid) -> Array[Dictionary]:
	var reports: Array[Dictionary] = []
	var state: PhysicsDirectBodyState2D = PhysicsServer2D.body_get_direct_state(solid.node.call("get_rid"))
	for index: int in range(0 if state == null else state.get_contact_count()):
		var collider: Object = state.get_contact_collider_object(index)
		# Godot also reports what a body passes through.
		if collider is PhysicsBody2D and (collider.get("collision_layer") & solid.node.get("collision_mask")) == 0:
			continue
		if collider != null:
			reports.append({
				"collider": collider,
				"rid": state.get_contact_collider(index),
				"on_own": state.get_contact_local_position(index),
				"on_other": state.get_contact_collider_position(index),
				"normal": state.get_contact_local_normal(index),
				"velocity": state.get_contact_collider_velocity_at_position(index),
			})
	return reports


## `known` is null for one of the game's own. `found` holds those of this step, by node.
func _fixed_one(known: KerfSolid, report: Dictionary, found: Dictionary) -> KerfSolid:
	if found.has(report["collider"]):
		return found[report["collider"]]
	var solid: KerfSolid = known
	if known == null:
		solid = KerfSolid.new()
		solid.velocity = units.to_meters(report["velocity"])
	elif known.type == "static":
		remember(known)
	solid.velocity_before = solid.velocity
	solid.spin_before = solid.spin
	found[report["collider"]] = solid
	return solid
