# Steers the flights that seek the root target.
class _Steering:
	const TICK = 10.0  # ms, at a rate of 1
	const MOST_TICKS = 1000000  # nearly three hours; a missile ends there

	var _circle := _Circle.new()
	var _off_path := _Moment.new()
	var _leg_start := _Gap.new()
	var _leg_end := _Gap.new()

	# Up to the world's time.
	func steer(flight: _Flight, time: float) -> void:
		if not flight.course:
			flight.course = _Course.new()
			flight.course.tick_end = flight.start
			flight.course.checked = flight.start
		var course: _Course = flight.course
		if flight.hit != NOT_HIT or course.checked > flight.end:
			return
		if course.legs.size() > 2:
			course.legs = [course.legs[-2], course.legs[-1]]
		while true:
			if course.checked >= course.tick_end:
				if course.ticks >= MOST_TICKS:
					flight.end_at(course.tick_end)
				if course.tick_end > time + INSTANT or (course.tick_end >= flight.end and course.ticks > 0):
					return
				_begin_tick(flight, course)
			var known: float = course.tick_end if course.tick_end <= time + INSTANT else time
			_circle.since = course.checked
			_circle.until = _Maths.most(_Maths.least(known, flight.end), course.checked)
			if _touches_root(flight, course):
				flight.end_at(_circle.touched)
				flight.hit = FRESH_HIT
				return
			course.checked = _circle.until
			if course.checked < course.tick_end:
				return

	func _begin_tick(flight: _Flight, course: _Course) -> void:
		var clip: ArcSketchClip = flight.clip
		var now: float = course.tick_end
		var tick_time: float = TICK / flight.rate
		course.ticks += 1
		if now + INSTANT < flight.steering_start():
			course.tick_end = _Maths.least(flight.start + course.ticks * tick_time, flight.steering_start())
			return
		course.steered_ticks += 1
		course.tick_end = _Maths.most(flight.steering_start() + course.steered_ticks * tick_time, now)
		var leg := _Leg.new()
		leg.t = now
		if course.legs.size() > 0:
			var last: _Leg = course.legs.back()
			leg.x = last.x_at(now)
			leg.y = last.y_at(now)
			leg.head_x = last.head_x
			leg.head_y = last.head_y
		else:
			flight.place_at(_off_path, now)
			leg.x = _off_path.x
			leg.y = _off_path.y
			_head_off_path(flight, leg)
			leg.turn(_off_path.turn)
		course.legs.append(leg)
		var clip_time: float = flight.clip_time_at(now)
		if clip.leaves_stage and clip_time + INSTANT >= clip.duration and _is_leaving(leg, flight.launch):
			flight.end_at(now)
		if clip_time + INSTANT < clip.seek_end:
			_turn_to_root(flight, leg)
		leg.speed = _distance_flown(flight, clip_time, flight.clip_time_at(course.tick_end)) / tick_time

	func _is_leaving(leg: _Leg, launch: _Launch) -> bool:
		if (leg.x > launch.right and leg.head_x > ROUNDING) or (leg.x < launch.left and leg.head_x < -ROUNDING):
			return true
		return (leg.y > launch.bottom and leg.head_y > ROUNDING) or (leg.y < launch.top and leg.head_y < -ROUNDING)

	# The short way, and clockwise if the target is straight behind.
	func _turn_to_root(flight: _Flight, leg: _Leg) -> void:
		var root: _Route = flight.launch.root
		root.read(leg.t)
		var x: float = root.seen_x - leg.x
		var y: float = root.seen_y - leg.y
		var length: float = _Maths.norm(x, y)
		var most: float = _Maths.least(flight.clip.turn_rate * TICK / 1000.0, 180.0)
		if length < SHORTEST:
			return
		if leg.head_x * x + leg.head_y * y >= cos(most * RADIANS) * length:
			leg.head(x, y)
		else:
			leg.turn(-most if leg.head_x * y - leg.head_y * x < -ROUNDING * length else most)

	# The way that its path next moves, from where it leaves it.
	func _head_off_path(flight: _Flight, leg: _Leg) -> void:
		var clip: ArcSketchClip = flight.clip
		var keys: Array = clip.data["keys"]
		for i in range(clip.keys.count_up_to(clip.seek_start), keys.size() + 1):
			var is_exit: bool = i == keys.size()
			if not is_exit and keys[i].t - keys[i - 1].t <= LONGEST_JUMP:
				continue
			var x: float = clip.exit_x if is_exit else keys[i].x - keys[i - 1].x
			var y: float = clip.exit_y if is_exit else keys[i].y - keys[i - 1].y
			if flight.length_of(x, y) > 0.0:
				leg.head(x * flight.xx + y * flight.yx, x * flight.xy + y * flight.yy)
				return
		leg.head(flight.line_x, flight.line_y)

	# Between two clip times, along its path and then at its exit speed.
	func _distance_flown(flight: _Flight, since: float, until: float) -> float:
		var clip: ArcSketchClip = flight.clip
		var keys: Array = clip.data["keys"]
		var flown_on: float = _Maths.most(until - _Maths.most(since, clip.duration), 0.0)
		var sum: float = flight.length_of(clip.exit_x, clip.exit_y) * flown_on
		for i in range(int(max(clip.keys.count_up_to(since), 1)), keys.size()):
			var last: Dictionary = keys[i - 1]
			var next: Dictionary = keys[i]
			if last.t >= until:
				break
			if next.t - last.t > LONGEST_JUMP:
				var flown: float = _Maths.least(until, next.t) - _Maths.most(since, last.t)
				sum += flight.length_of(next.x - last.x, next.y - last.y) / (next.t - last.t) * flown
		return sum

	# Between the circle's times, which lie in one tick.
	func _touches_root(flight: _Flight, course: _Course) -> bool:
		var root: _Route = flight.launch.root
		if flight.clip.hit_radius == 0.0 or _circle.until < flight.harmless_until():
			return false
		_circle.since = _Maths.most(_circle.since, flight.harmless_until())
		_circle.radius = flight.launch.target_radius
		root.read(_circle.since)
		_circle.from_x = root.seen_x
		_circle.from_y = root.seen_y
		root.read(_circle.until)
		_circle.x = root.seen_x
		_circle.y = root.seen_y
		if course.legs.size() > 0:  # most ticks are nowhere near
			var leg: _Leg = course.legs.back()
			_leg_start.reach = _circle.radius + flight.clip.hit_radius * flight.clip.largest_size * flight.size
			_leg_start.x = leg.x_at(_circle.since) - _circle.from_x
			_leg_start.y = leg.y_at(_circle.since) - _circle.from_y
			_leg_end.reach = _leg_start.reach
			_leg_end.x = leg.x_at(_circle.until) - _circle.x
			_leg_end.y = leg.y_at(_circle.until) - _circle.y
			if _leg_start.meeting(_leg_end) < 0.0:
				return false
		return flight.launch.roster.sweeper.touches(flight, _circle)
