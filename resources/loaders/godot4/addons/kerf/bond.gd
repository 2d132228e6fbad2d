## Two pieces that share a border. It stays as a crack while they are on one body.

var a: int
var b: int
var length: float
## The joules that break a meter of it.
var toughness: float
var is_unbreakable: bool = false
var holds: bool = true
## The share of its cost that has been paid.
var damage: float = 0.0
## Empty until `KerfFamily.border_of` has been asked for it.
var border: PackedVector2Array
## Its pieces touch without sharing a border.
var overlaps: bool = false


func other_than(piece: int) -> int:
	return b if piece == a else a
