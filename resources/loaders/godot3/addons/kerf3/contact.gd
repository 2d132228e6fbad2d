# A point at which two bodies met in a step.

const KerfSolid = preload("solid.gd")

var a: KerfSolid
var b: KerfSolid
# Among each body's pieces.
var on_a: Vector2
var on_b: Vector2
# In the world, from A to B.
var normal: Vector2
# Along the normal, before the step.
var approach_speed: float = 0.0
var restitution: float = 0.0
# What stops the approach, without any bounce.
var impulse: float = 0.0
