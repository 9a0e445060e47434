# Finds the centre line of a ribbon, from the tail to the head, before any jag or weave.
class _Spines:
	const CURVED_STEP = 8.0  # ms between points, where the path bends between keys
	const LEAST_JUMP = 1.0  # px; a ribbon is not broken for less
	const MOST_TRACED = 10000  # for one body in one step; the rest is a jump

	var _stretch := _Stretch.new()
	var _at := _Moment.new()
	var _beam := _Moment.new()

	# Records where it has been up to the world's time, as the game can change where it goes.
	func trace(flight: _Flight) -> void:
		var is_beam: bool = flight.clip.trail.beam
		var start: float = flight.start
		var traced: Array = flight.traced
		if (is_beam and not flight.clip.seeks) or flight.ended_by(start):
			return
		var last: float = _Maths.least(flight.last_time(), flight.homing_end() if is_beam else INF)
		if traced.size() == 0:
			flight.place_at(_at, start)
			_append(traced, start, false)
		if not is_beam:
			_Lists.forget_before(traced, traced.back().t - flight.tail_time())
		var time: float = traced.back().t
		var count: int = 0
		while time < last:
			if count < MOST_TRACED:
				_stretch.measure(flight, time)
			else:
				_stretch.give_up()
			# Curves are cut at the same times since the launch, however they are stepped through.
			var cut: float = start + floor((time - start + INSTANT) / CURVED_STEP) * CURVED_STEP + CURVED_STEP
			var end: float = _Maths.least(_stretch.end, cut) if _stretch.is_curved else _stretch.end
			time = _Maths.least(_Maths.most(end, time + INSTANT), last)
			flight.place_at(_at, time)
			_append(traced, time, _stretch.is_jump)
			count += 1

	# Waypoints, of which there are none where no ribbon shows.
	func read(flight: _Flight, time: float) -> Array:
		if flight.is_gone_by(time) or flight.ended_by(flight.start):
			return []
		var is_beam: bool = flight.clip.trail.beam
		var tail_time: float = flight.tail_time()
		var spine: Array
		if is_beam and not flight.clip.seeks:
			spine = _first_pass(flight, time)
		else:
			spine = _part_of(flight.traced, -INF if is_beam else time - tail_time, _Maths.least(time, flight.end))
		for i in range(1, spine.size()):
			var a: _Waypoint = spine[i - 1]
			var b: _Waypoint = spine[i]
			b.distance = a.distance + (0.0 if b.follows_jump else _Maths.norm(b.x - a.x, b.y - b.z - (a.y - a.z)))
		for point in spine:
			if not is_beam:
				point.along = _Maths.within(1.0 - (time - point.t) / tail_time, 0.0, 1.0)
			elif spine.back().distance > 0.0:
				point.along = point.distance / spine.back().distance
		return spine

	func _append(spine: Array, time: float, is_jump: bool) -> void:
		var point := _Waypoint.new(time, _at.x, _at.y, _at.z)
		if is_jump and spine.size() > 0:
			var last: _Waypoint = spine.back()
			point.follows_jump = _Maths.norm(_at.x - last.x, _at.y - last.y) + abs(_at.z - last.z) > LEAST_JUMP
		spine.append(point)

	func _part_of(traced: Array, since: float, until: float) -> Array:
		var spine: Array = []
		var next: int = _Lists.count_up_to(traced, since)
		_add_between(traced, next, since, spine)
		while next < traced.size() and traced[next].t <= until:
			spine.append(traced[next].copy())
			next += 1
		if spine.size() > 0 and spine.back().t < until:
			_add_between(traced, next, until, spine)
		return spine

	# Adds the point at `time`, which lies before the traced point `next`.
	func _add_between(traced: Array, next: int, time: float, spine: Array) -> void:
		if next > 0 and next < traced.size() and not traced[next].follows_jump:
			var last: _Waypoint = traced[next - 1]
			spine.append(last.towards(traced[next], (time - last.t) / (traced[next].t - last.t)))

	# All of it lies as the clip is placed at `time`, so that a laser sweeps as one.
	func _first_pass(flight: _Flight, time: float) -> Array:
		var clip: ArcSketchClip = flight.clip
		flight.place_at(_beam, time)
		var placement: _Placement = flight.placement_at(_beam)
		var level: float = 0.0 if clip.heights else _beam.z
		var last: float = _Maths.within(flight.clip_time_at(time), 0.0, clip.duration)
		var tables: Array = [clip.keys, clip.heights] if clip.heights else [clip.keys]
		var spine: Array = []
		var t: float = 0.0
		while spine.size() == 0 or spine.back().t < last:
			clip.fold(_at, t)
			clip.read_key(_at)
			clip.read_height(_at)
			placement.apply(clip, _at)
			if flight.carrier and not clip.aims_afresh:
				flight.carry(_beam, _at)
			_at.z = level + _at.z * placement.height_scale
			var ends_jump: bool = false
			var next: float = last
			for table in tables:
				var count: int = table.count_up_to(t)
				if table.time_of(count - 1) == t and t - table.time_of(count - 2) <= LONGEST_JUMP:
					ends_jump = true
				next = _Maths.least(next, table.time_of(count))
			_append(spine, t, ends_jump)
			t = next
		return spine
