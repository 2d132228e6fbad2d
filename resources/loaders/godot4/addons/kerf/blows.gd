## Turns the contacts of one step into broken bonds and new velocities.

const KerfShapes = preload("shapes.gd")
const KerfSolid = preload("solid.gd")
const KerfContact = preload("contact.gd")
const KerfPair = preload("pair.gd")
const KerfHeap = preload("heap.gd")
const KerfWavefront = preload("wavefront.gd")
const KerfSpending = preload("spending.gd")

## How far a blow reaches, times the narrower body's width.
const REACH_PER_WIDTH: float = 0.75
## Of a blow's energy, which stays motion once something is loose.
const KEPT_SHARE: float = 0.5
## How many loose bodies a blow passes through, and the least share of it that is followed.
const MOST_CARRIERS: int = 48
const LEAST_CHAIN_SHARE: float = 0.05
## Only the greatest blows of a step are followed, or a heap that lands would stall the game.
const MOST_FOLLOWED_BLOWS: int = 6

var _fall: Vector2
## A lesser blow harms none of the bodies.
var _least_blow: float = INF
var _pairs: Array[KerfPair] = []
## These three are by body.
var _pairs_of: Dictionary = {}
var _ties: Dictionary
var _heap_of: Dictionary = {}
var _followed_blows: int = 0
var _heaps: Array[KerfHeap] = []
## Those that the blow which is being passed on has yet to take, weakest first.
var _links: Array[Dictionary] = []
var _link_impulses: Array[float] = []


## `ties` lists for a body those that it is jointed to. `fall` is the velocity that gravity adds in a step.
func resolve(contacts: Array[KerfContact], ties: Dictionary, fall: Vector2) -> void:
	_ties = ties
	_fall = fall
	for contact: KerfContact in contacts:
		if contact.impulse > 0.0:
			_pair_of(contact).add(contact)
		elif not contact.a.is_fixed() and not contact.b.is_fixed():
			# Godot may have pressed them together even so, and a heap keeps its momentum only as a whole.
			_ties[contact.a] = _ties.get(contact.a, []) + [contact.b]
			_ties[contact.b] = _ties.get(contact.b, []) + [contact.a]
	for solid: KerfSolid in _pairs_of:
		_least_blow = minf(_least_blow, KerfSpending.least_blow_on(solid))
	var keys: Array[float] = []
	for pair: KerfPair in _pairs:
		keys.append(-pair.energy)
	for index: int in KerfShapes.order_of(keys):
		var blow: KerfPair = _pairs[index]
		if blow.energy > _least_blow and not _strike(blow, blow, [0, 1], blow.energy):
			_pass_on(blow)
	for heap: KerfHeap in _heaps:
		heap.settle()


func _pair_of(contact: KerfContact) -> KerfPair:
	for pair: KerfPair in _pairs_of.get(contact.a, []):
		if pair.solids.has(contact.b):
			return pair
	var added: KerfPair = KerfPair.new()
	_pairs.append(added)
	for solid: KerfSolid in [contact.a, contact.b]:
		if not _pairs_of.has(solid):
			_pairs_of[solid] = []
		_pairs_of[solid].append(added)
	return added


## A heap is first asked for by its greatest blow.
func _heap_at(blow: KerfPair) -> KerfHeap:
	var side: int = 1 if blow.solids[0].is_fixed() else 0
	if _heap_of.has(blow.solids[side]):
		return _heap_of[blow.solids[side]]
	var heap: KerfHeap = KerfHeap.new()
	var is_held_up: bool = false
	var open: Array[KerfSolid] = [blow.solids[side]]
	while not open.is_empty():
		var solid: KerfSolid = open.pop_back()
		is_held_up = is_held_up or solid.is_fixed()
		if solid.is_fixed() or _heap_of.has(solid):
			continue
		_heap_of[solid] = heap
		heap.solids.append(solid)
		open.append_array(_ties.get(solid, []))
		for pair: KerfPair in _pairs_of.get(solid, []):
			open.append_array(pair.solids)
	# A kinematic hammer gives the heap energy, which it loses as the hammer sees it.
	var other: KerfSolid = blow.solids[1 - side]
	var reference: Vector2 = other.velocity_at(blow.mean_on(1 - side)) if other.is_fixed() else Vector2.ZERO
	heap.measure(reference, Vector2.ZERO if is_held_up else _fall)
	_heaps.append(heap)
	return heap


## Returns whether anything took the blow.
func _strike(blow: KerfPair, pair: KerfPair, sides: Array, offered: float) -> bool:
	var front: KerfWavefront = null
	for side: int in sides:
		if offered > KerfSpending.least_blow_on(pair.solids[side]):
			front = front if front != null else KerfWavefront.new()
			front.start(pair.solids[side], pair.points_on(side))
	if front == null:
		return false
	var heap: KerfHeap = _heap_at(blow)
	var energy: float = minf(offered, heap.available())
	if energy <= 0.0:
		return true
	front.reach = REACH_PER_WIDTH * pair.width()
	var spending: KerfSpending = KerfSpending.new()
	spending.on_blow(front, energy, energy * (1.0 - KEPT_SHARE), energy * blow.bounce / blow.energy)
	heap.spent += spending.spent
	heap.has_freed = heap.has_freed or spending.has_freed
	return spending.spent > 0.0 or spending.has_freed


## Follows the chains of impulses through loose bodies, strongest first, to the bonded ones at their ends.
func _pass_on(blow: KerfPair) -> void:
	if _followed_blows == MOST_FOLLOWED_BLOWS:
		return
	var energy: float = blow.energy - blow.own_loss()
	if energy <= maxf(LEAST_CHAIN_SHARE * blow.energy, _least_blow) or _heap_at(blow).available() <= _least_blow:
		return
	_followed_blows += 1
	var reached: Array[KerfSolid] = blow.solids.duplicate()
	_links.clear()
	_link_impulses.clear()
	for side: int in range(2):
		if not blow.solids[side].is_fixed():
			_follow(blow.solids[side], blow, blow.impulse, blow.solids[1 - side])
	while not _links.is_empty() and energy > 0.0 and reached.size() < MOST_CARRIERS:
		var link: Dictionary = _links.pop_back()
		var impulse: float = _link_impulses.pop_back()
		var solid: KerfSolid = link["pair"].solids[link["side"]]
		# A body that only lies against the chain takes no more than it was pressed with.
		var share: float = energy * minf(1.0, 2.0 * impulse / blow.impulse)
		if share <= _least_blow:
			return
		if solid.is_breakable and solid != link["striker"] and _strike(blow, link["pair"], [link["side"]], share):
			energy -= share
		elif not solid.is_fixed() and not reached.has(solid):
			reached.append(solid)
			_follow(solid, blow, impulse, link["striker"])


## A chain is as strong as its weakest link. A link's side is that of the body that it leads to.
func _follow(carrier: KerfSolid, blow: KerfPair, impulse: float, striker: KerfSolid) -> void:
	for pair: KerfPair in _pairs_of[carrier]:
		if pair != blow and pair.impulse > LEAST_CHAIN_SHARE * blow.impulse:
			var rank: int = _link_impulses.bsearch(minf(impulse, pair.impulse), false)
			_link_impulses.insert(rank, minf(impulse, pair.impulse))
			_links.insert(rank, {"pair": pair, "side": 1 if pair.solids[0] == carrier else 0, "striker": striker})
