# A time in which a body's place and size change steadily.
class _Stretch:
	var end: float = 0.0
	var is_jump: bool = false
	var is_curved: bool = false  # homing or turning with a parent bends it a little
	var _here := _Moment.new()
	var _soon := _Moment.new()

	# Finds the one that runs from `start`.
	func measure(flight: _Flight, start: float) -> void:
		end = INF
		is_jump = false
		is_curved = false
		var next = flight
		while next:
			next = _narrow(next, start)

	# Takes all that is left as one jump.
	func give_up() -> void:
		end = INF
		is_jump = true
		is_curved = false

	# Returns the flight that carries this one now.
	func _narrow(flight: _Flight, start: float):
		var clip: ArcSketchClip = flight.clip
		clip.fold(_here, flight.clip_time_at(start))
		clip.fold(_soon, _here.time + 4.0 * INSTANT)
		var steers: bool = flight.leg_at(start) != null
		if _soon.in_pass != _here.in_pass:
			end = _Maths.least(end, flight.time_of(_here.time + LONGEST_JUMP))
			is_jump = true
		elif _soon.time < clip.duration or clip.period > 0.0:
			var backwards: bool = clip.runs_backwards(_soon)
			var edge: float = clip.loop_start if backwards else clip.duration
			edge = _nearer_edge(clip.keys, edge, backwards, not steers)
			edge = _nearer_edge(clip.looks, edge, backwards, false)
			if clip.heights:
				edge = _nearer_edge(clip.heights, edge, backwards, true)
			end = _Maths.least(end, flight.time_of(_soon.time + abs(edge - _soon.t)))
		if steers:
			var next: int = flight.course.index_at(start) + 1
			if next < flight.course.legs.size():
				end = _Maths.least(end, flight.course.legs[next].t)
			return null
		if clip.seeks and start + INSTANT < flight.steering_start():
			end = _Maths.least(end, flight.steering_start())
		if flight.turns_with or (flight.is_homing() and (_here.time < clip.duration or clip.aims_afresh)):
			is_curved = true
		return flight.carrier

	func _nearer_edge(table: _Table, edge: float, backwards: bool, may_jump: bool) -> float:
		var count: int = table.count_up_to(_soon.t)
		var last: float = table.time_of(count - 1)
		var next: float = table.time_of(count)
		if may_jump and next - last <= LONGEST_JUMP:
			is_jump = true
		return _Maths.most(edge, last) if backwards else _Maths.least(edge, next)


# Two circles at one moment: the vector between their centres, and the sum of their radii.
class _Gap:
	var x: float = 0.0
	var y: float = 0.0
	var z: float = 0.0
	var reach: float = 0.0

	# The fraction of the way to `next` at which they first touch, if all changes steadily, or -1.
	func meeting(next) -> float:
		var apart: float = x * x + y * y + z * z - reach * reach
		if apart <= 0.0:
			return 0.0
		# The least positive root of a quadratic, in the form that holds when the square's term vanishes.
		var dx: float = next.x - x
		var dy: float = next.y - y
		var dz: float = next.z - z
		var grown: float = next.reach - reach
		var closing: float = reach * grown - x * dx - y * dy - z * dz
		var discriminant: float = closing * closing - (dx * dx + dy * dy + dz * dz - grown * grown) * apart
		if discriminant < 0.0:
			return -1.0
		var divisor: float = closing + sqrt(discriminant)
		return apart / divisor if divisor >= apart else -1.0


# Follows a flight's path between two times, to find where it touches a circle.
class _Sweeper:
	const LONGEST_CURVED = 2.0  # ms, in which homing and turning with a parent bend a path by well under half a pixel
	const MOST_STRETCHES = 100000  # for one body in one step; the rest is a jump
	const FAR = 1e12  # px
	const VELOCITY_SPAN = 0.01  # ms
	const MOST_BEND = 0.00001  # px

	var _stretch := _Stretch.new()
	var _at := _Moment.new()
	var _pose := ArcSketchPose.new()
	var _far_circle := _Circle.new()
	var _box = null  # round the places that a sweep has read
	var _gaps: Array = [_Gap.new(), _Gap.new()]

	# Whether it touches the circle while it can hit. If so, sets `circle.touched`.
	func touches(flight: _Flight, circle: _Circle) -> bool:
		var last: float = _Maths.least(circle.until, flight.end)
		var time: float = _Maths.most(circle.since, flight.harmless_until())
		if flight.clip.hit_radius == 0.0 or time > last + INSTANT:
			return false
		_read_gap(flight, circle, time, _gaps[0], 0.0)
		var count: int = 0
		var fraction: float = -1.0
		while fraction < 0.0 and (count == 0 or time < last):
			if count < MOST_STRETCHES:
				_stretch.measure(flight, time)
			else:
				_stretch.give_up()
			var end: float = _Maths.least(_stretch.end, time + LONGEST_CURVED) if _stretch.is_curved else _stretch.end
			var next: float = _Maths.most(time, _Maths.least(_Maths.most(end, time + INSTANT), last))
			_read_gap(flight, circle, next, _gaps[1 - count % 2], 1.0)
			fraction = _first_touch(_gaps[count % 2], _gaps[1 - count % 2], circle)
			circle.touched = time + (next - time) * fraction
			time = next
			count += 1
		return fraction >= 0.0

	# Holds all that it can touch between two times. It is found by a sweep against a circle that is out of reach.
	func box_of(flight: _Flight, since: float, until: float) -> Rect2:
		_far_circle.since = since
		_far_circle.until = until
		_far_circle.from_x = FAR
		_far_circle.x = FAR
		_box = null
		touches(flight, _far_circle)
		return _box.grow(flight.clip.hit_radius * flight.clip.largest_size * flight.size) if _box != null else Rect2()

	# In px/s, as it arrives at `time`. A jump does not count.
	func velocity_at(flight: _Flight, time: float) -> Vector2:
		# The latest short span that holds no corner or jump; at its launch, the first.
		var start: float = flight.start
		for back in range(1, 5):
			if time - back * VELOCITY_SPAN < flight.start:
				break
			start = time - back * VELOCITY_SPAN
			_stretch.measure(flight, start)
			if not _stretch.is_jump and _stretch.end + INSTANT >= start + VELOCITY_SPAN:
				break
		# A leap of the target bends a span, and spoils those before it, so the next straight one stands in.
		var move := Vector2()
		for _ahead in range(5):
			flight.place_at(_at, start)
			var x: float = _at.x
			var y: float = _at.y - _at.z
			flight.place_at(_at, start + VELOCITY_SPAN)
			move = Vector2(_at.x - x, _at.y - _at.z - y)
			flight.place_at(_at, start + VELOCITY_SPAN / 2.0)
			if (move / 2.0).distance_to(Vector2(_at.x - x, _at.y - _at.z - y)) < MOST_BEND:
				break
			start += VELOCITY_SPAN
		return move * (1000.0 / VELOCITY_SPAN)

	func _first_touch(before: _Gap, after: _Gap, circle: _Circle) -> float:
		var harms_before: bool = before.reach > circle.radius  # not at size 0
		var harms_after: bool = after.reach > circle.radius
		if not _stretch.is_jump or circle.until <= circle.since:
			return before.meeting(after) if harms_before or harms_after else -1.0
		if harms_before and before.meeting(before) == 0.0:
			return 0.0
		return 1.0 if harms_after and after.meeting(after) == 0.0 else -1.0

	# With no time between its two places, the circle has made `at_once` of its move.
	func _read_gap(flight: _Flight, circle: _Circle, time: float, gap: _Gap, at_once: float) -> void:
		var span: float = circle.until - circle.since
		var moved: float = (time - circle.since) / span if span > 0.0 else at_once
		flight.place_at(_at, time)
		flight.clip.read_look(_at.t, _pose)
		gap.x = _at.x - (circle.from_x + (circle.x - circle.from_x) * moved)
		gap.y = _at.y - (circle.from_y + (circle.y - circle.from_y) * moved)
		gap.z = _at.z
		_box = Rect2(_at.x, _at.y, 0, 0) if _box == null else _box.expand(Vector2(_at.x, _at.y))
		gap.reach = flight.clip.hit_radius * (_pose.size * flight.size) + circle.radius
