# One unbroken run of a ribbon's spine, and the places on its strands.
class _Run:
	const MOST_PIECES = 512  # of a jagged or woven strand, and the most motes on one
	const TWIST_SHARE = 1.0 / 3.0  # of the motes' speed, at which the twists move, so that motes ride the strands
	const OCTAVE_LENGTHS = [1.0, 3.0, 7.0, 19.0]
	const OCTAVE_WEIGHTS = [0.13, 0.26, 0.42, 0.5]

	var spine: Array
	var length: float
	var age: float  # lightning flickers on while its tail catches up
	var flown: float  # how far the motes have gone
	var kink: float  # the px between the corners of lightning

	# The place in hand.
	var spot: Vector2
	var ahead: Vector2
	var along: float = 0.0
	var nearness: float = 1.0  # 1 where the strand passes over the others, and 0 where it passes under

	var _trail: _Trail
	var _flash: int  # the seed of this moment's lightning
	var _distances: Array = []

	func _init(flight: _Flight, points: Array):
		spine = points
		for point in spine:
			_distances.append(point.distance)
		_trail = flight.clip.trail
		length = _distances.back() - _distances[0]
		age = (flight.launch.roster.time - flight.start) * flight.rate
		flown = _trail.flow * age / 1000.0
		kink = _Maths.most(_Maths.most(0.22 * _trail.jag, 0.35 * _trail.width), length / MOST_PIECES)
		_flash = _Maths.scramble(_Maths.scramble(flight.number) + int(fmod((age + INSTANT) / _trail.jag_time, 1e9)))

	# 0 at both ends, and 1 from `reach` px inside them.
	func freedom(distance: float, reach: float) -> float:
		return _Maths.within(_Maths.least(distance, length - distance) / reach, 0.0, 1.0)

	func take_point(point: _Waypoint) -> void:
		spot = Vector2(point.x, point.y - point.z)
		along = point.along
		nearness = 1.0

	# Takes the place at `distance` from a strand's tail in hand.
	func take_place(distance: float, strand: int) -> void:
		# The direction is that of a chord, so that a strand swings round a corner of the spine instead of leaping.
		var reach: float = _Maths.most(_Maths.most(_trail.jag, _trail.weave), length / MOST_PIECES)
		var behind: _Waypoint = _follow(distance - reach)
		var before: _Waypoint = _follow(distance + reach)
		ahead = Vector2(before.x - behind.x, before.y - before.z - (behind.y - behind.z)).normalized()
		if ahead == Vector2.ZERO:
			ahead = Vector2.RIGHT
		take_point(_follow(distance))
		var aside: float = _jag_at(distance, strand) if _trail.jag > 0.0 else 0.0
		nearness = 0.0 if strand > 0 else 1.0  # without a weave, thin arcs round one bolt
		if _trail.weave > 0.0:
			var twists: float = (distance - TWIST_SHARE * flown) / _trail.weave_length + float(strand) / _trail.strands
			aside += _trail.weave * sin(PI / 2.0 * freedom(distance, _trail.weave_length / 2.0)) * sin(TAU * twists)
			nearness = (1.0 + cos(TAU * twists)) / 2.0
		spot += Vector2(-ahead.y, ahead.x) * aside

	func color(tint: Color) -> Color:
		return (_trail.end_color * (1.0 - along) + _trail.color * along) * tint

	func _follow(from_tail: float) -> _Waypoint:
		var distance: float = _distances[0] + _Maths.within(from_tail, 0.0, length)
		var next: int = int(clamp(_distances.bsearch(distance, false), 1, spine.size() - 1))
		var span: float = _distances[next] - _distances[next - 1]
		return spine[next - 1].towards(spine[next], (distance - _distances[next - 1]) / span if span > 0.0 else 0.0)

	# Value noise.
	func _jag_at(distance: float, strand: int) -> float:
		var sum: float = 0.0
		for octave in 4:
			var place: float = distance / kink / OCTAVE_LENGTHS[octave]
			var corner: int = _Maths.scramble(_flash + 4 * strand + octave) + int(floor(place)) * 1021
			var last: float = _Maths.scramble(corner)
			var mixed: float = last + (_Maths.scramble(corner + 1021) - last) * (place - floor(place))
			sum += OCTAVE_WEIGHTS[octave] * (mixed / (SCRAMBLE_PRIME - 1) * 2.0 - 1.0)
		return _trail.jag * _Maths.within(sum, -1.0, 1.0) * freedom(distance, 8.0 * kink)


# Trails and beams at one instant. At u radii from a strip's line, its alpha is multiplied by q² (3 - 2q), where
# q = 1 - u². Its joins and ends are round.
class ArcSketchRibbons:
	const MOTE_NUMBERS = 840  # a multiple of any count of strands

	# Godot 3 and 4 name their packed arrays differently, so these come from classes that both have.
	var points := Curve2D.new().tessellate()
	var colors := Gradient.new().colors  # not premultiplied
	var radii: Array = []
	var strips: Array = []  # in drawing order: `count` points from `first`, tail to head, and whether `additive`
	var motes: Array = []  # sprites along the ribbons, each with a `clip`, `pose`, `frame` and `flipped`
	var _spines := _Spines.new()
	var _tint: Color  # of the body in hand
	var _size: float = 1.0

	func _init():
		colors.resize(0)

	# Replaces all with the ribbons of these flights.
	func fill(flights: Array) -> void:
		points.resize(0)
		colors.resize(0)
		radii = []
		strips = []
		motes = []
		for flight in flights:
			var pose: ArcSketchPose = flight.pose_now()
			_tint = Color(pose.r, pose.g, pose.b, pose.alpha)
			_size = pose.size
			var unbroken: Array = []
			for point in _spines.read(flight, flight.launch.roster.time):
				if point.follows_jump:
					_add_run(flight, unbroken)
					unbroken = []
				unbroken.append(point)
			_add_run(flight, unbroken)

	func _add_run(flight: _Flight, spine: Array) -> void:
		if spine.size() < 2:
			return
		var trail: _Trail = flight.clip.trail
		var run := _Run.new(flight, spine)
		if (trail.jag > 0.0 or trail.weave > 0.0) and run.length > 0.0:
			for strand in trail.strands:
				_add_strand(run, trail, strand)
		else:
			for point in spine:
				run.take_point(point)
				_add_point(run, trail)
			_end_strip(spine.size(), trail)
		if trail.mote_spacing > 0.0 and run.length > 0.0:
			_add_motes(run, flight)

	func _add_strand(run: _Run, trail: _Trail, strand: int) -> void:
		var for_weave: float = trail.weave_length / 24.0 if trail.weave > 0.0 else INF
		var finest: float = _Maths.least(run.kink if trail.jag > 0.0 else INF, for_weave)
		var piece: float = _Maths.most(finest, run.length / _Run.MOST_PIECES)
		var count: int = 0
		while (count - 1) * piece < run.length:
			run.take_place(_Maths.least(count * piece, run.length), strand)
			_add_point(run, trail)
			count += 1
		_end_strip(count, trail)

	func _add_point(run: _Run, trail: _Trail) -> void:
		points.append(run.spot)
		radii.append(trail.radius_at(run.along) * _size * lerp(0.55, 1.0, run.nearness))
		colors.append(run.color(_tint) * Color(1, 1, 1, lerp(0.4, 1.0, run.nearness)))

	# Makes a strip of the last points, and its white core.
	func _end_strip(count: int, trail: _Trail) -> void:
		var end: int = radii.size()
		strips.append({"first": end - count, "count": count, "additive": trail.additive})
		if trail.core > 0.0:
			for i in range(end - count, end):
				points.append(points[i])
				radii.append(radii[i] * trail.core)
				colors.append(Color(1, 1, 1, colors[i].a))
			strips.append({"first": end, "count": count, "additive": trail.additive})

	func _add_motes(run: _Run, flight: _Flight) -> void:
		var clip: ArcSketchClip = flight.clip
		var trail: _Trail = clip.trail
		var spacing: float = _Maths.most(trail.mote_spacing, run.length / _Run.MOST_PIECES)
		var passed: int = int(floor(run.flown / spacing))
		var heat: float = _Maths.least(2.0 * trail.core, 1.0)  # whitens the motes, or a white core would hide them
		var way: float = -1.0 if trail.flow < 0.0 else 1.0
		for i in _Run.MOST_PIECES + 1:
			var distance: float = run.flown + (i - passed) * spacing
			if distance > run.length:
				return
			# Each keeps its number as it flows, and so its strand and its frame.
			var number: int = (MOTE_NUMBERS - passed % MOTE_NUMBERS + i) % MOTE_NUMBERS
			run.take_place(distance, number % trail.strands)
			var color: Color = run.color(_tint)
			var pose := ArcSketchPose.new()
			pose.x = run.spot.x
			pose.y = run.spot.y
			pose.angle = _Maths.direction(run.ahead.x * way, run.ahead.y * way)
			pose.size = _size * trail.mote_size * lerp(0.6, 1.0, run.nearness)
			pose.alpha = color.a * run.freedom(distance, spacing)
			pose.r = lerp(color.r, 1.0, heat)
			pose.g = lerp(color.g, 1.0, heat)
			pose.b = lerp(color.b, 1.0, heat)
			var frame: int = clip.frame_at(run.age, number)
			motes.append({"clip": clip, "pose": pose, "frame": frame, "flipped": clip.art.flip_of(flight) == 1})
