# Between Godot's pixels with y down and the rules' meters with y up.

var pixels_per_meter: float = 32.0


func to_pixels(point: Vector2) -> Vector2:
	return Vector2(point.x, -point.y) * pixels_per_meter


func to_meters(point: Vector2) -> Vector2:
	return Vector2(point.x, -point.y) / pixels_per_meter


func ring_in_pixels(ring: PoolVector2Array) -> PoolVector2Array:
	var result: PoolVector2Array = PoolVector2Array()
	for i in range(ring.size() - 1, -1, -1):
		result.append(to_pixels(ring[i]))
	return result


# Where the node of a body goes whose pieces have this pose.
func place_of(pose: Transform2D, pivot: Vector2) -> Transform2D:
	return Transform2D(-pose.get_rotation(), to_pixels(pose * pivot))


func pose_of(place: Transform2D, pivot: Vector2) -> Transform2D:
	var angle: float = -place.get_rotation()
	return Transform2D(angle, to_meters(place.origin) - pivot.rotated(angle))
