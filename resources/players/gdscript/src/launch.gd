# Where a target is, and has lately been. Two points at one time are a leap.
class _Route:
	var x: float = 0.0
	var y: float = 0.0
	var points: Array = []
	var seen_x: float = 0.0  # after `read`: where it was
	var seen_y: float = 0.0

	func read(time: float) -> void:
		if points.size() == 0 or time + INSTANT >= points.back().t:
			seen_x = x
			seen_y = y
			return
		var index: int = _Lists.count_up_to(points, time + INSTANT)
		var next: _Waypoint = points[index]
		var last: _Waypoint = points[index - 1] if index > 0 else next
		var fraction: float = _Maths.most(time - last.t, 0.0) / (next.t - last.t) if index > 0 else 0.0
		seen_x = last.x + (next.x - last.x) * fraction
		seen_y = last.y + (next.y - last.y) * fraction

	func extend(since: float, until: float, to_x: float, to_y: float, stale: float) -> void:
		_Lists.forget_before(points, stale)
		if to_x == x and to_y == y:
			return
		if points.size() == 0 or points.back().t < since:
			points.append(_Waypoint.new(since, x, y))
		x = to_x
		y = to_y
		points.append(_Waypoint.new(until, x, y))


# What one launch and all its descendants share.
class _Launch:
	var roster: _Roster
	var clips: Dictionary  # of the library that it was launched from
	var id: int = 0  # 0 once it is over
	var team: int = 0
	var target_radius: float = 0.0
	var flight_count: int = 0
	var left: float = 0.0  # past these a body has left the stage
	var top: float = 0.0
	var right: float = 0.0
	var bottom: float = 0.0
	var own := _Route.new()  # the first body's own target
	var root := _Route.new()
	var moves: bool = false  # whether the target will be at `next` after the next step
	var next := Vector2()
	var look_back: float = 0.0  # the ms of the root's route that its volleys may still ask for
	var first = null  # its first flight, while the world still plays that

	func _init(its_roster: _Roster, its_clips: Dictionary):
		roster = its_roster
		clips = its_clips

	# Takes the target to `next`, between this time and the world's.
	func extend_routes(since: float) -> void:
		own.extend(since, roster.time, next.x, next.y, roster.step_start)
		root.extend(since, roster.time, next.x, next.y, roster.step_start - look_back)

	func move_target(place: Vector2) -> void:
		if not moves:
			roster.moved.append(self)
		moves = true
		next = place

	func retarget(place: Vector2) -> void:
		var time: float = roster.time
		for flight in roster.active_flights(self):
			if flight.is_homing() and not flight.homed and time < flight.homing_end():
				# It goes on from where it is.
				var share: float = (time - flight.start) / (flight.homing_end() - time)
				flight.lag_x += (place.x - flight.route.x) * share
				flight.lag_y += (place.y - flight.route.y) * share
		next = place
		extend_routes(time)
		roster.rows.stale = true
