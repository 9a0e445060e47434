# A clip with all that can be worked out before it is launched. It names the clips that it launches and does not hold
# them, as Godot would never free a cycle.
class ArcSketchClip:
	const LEVELLING_TIME = 50.0  # ms, in which one that flies on loses its pitch

	var name: String
	var data: Dictionary
	var sprite  # null where the game brings its own art
	var visible: bool
	var duration: float
	var life: float  # may be INF
	var values: Dictionary = {}  # the game's own, by name

	var art: _Art
	var scale: float
	var loop_start: float
	var period: float = 0.0
	var ping_pong: bool
	var chains: bool
	var flies_on: bool
	var exit_x: float  # px a ms
	var exit_y: float
	var chain_x: float = 0.0  # what each pass moves a chain by
	var chain_y: float = 0.0
	var pass_turn: float  # what a pass adds to its angle

	var from_x: float
	var from_y: float
	var span_x: float
	var span_y: float
	var length: float = 0.0
	var unit_x: float = 1.0
	var unit_y: float = 0.0
	var angle: float = 0.0
	var fit: String
	var keeps_speed: bool
	var upright: bool
	var faces_travel: bool
	var takes_root: bool  # played against the target, it takes that as its own

	var leaves_stage: bool
	var seeks: bool
	var homes: bool
	var turn_rate: float
	var seek_start: float
	var seek_end: float

	var keys: _Table
	var looks: _Table
	var heights: _Table = null
	var moves: bool = false  # whether any two keys are in different places
	var top_speed: float  # in `dt` ms of clip time it moves by `top_speed * dt + leap` at most
	var leap: float
	var largest_size: float = 0.0
	var slides: bool  # it flies straight, and neither turns nor changes its looks

	var event_schedule: _Schedule
	var spawn_schedule: _Schedule
	var spawns: Array = []
	var spawns_visible: bool = false
	var spawns_invisible: bool = false
	var longest_lag: float = 0.0  # the most clip time that a spawn aimed once looks back

	var on_hit: String
	var hit_radius: float = 0.0
	var hit_from: float
	var shadow: bool
	var trail: _Trail = null
	var ribbon_hits: bool = false
	var aims_afresh: bool = false  # a homing beam is aimed anew at each instant
	var tail_time: float = 0.0  # how long its trail outlives it
	var lingers: bool  # whether it can matter to a world while it is not among the live, visible bodies
	var is_inert: bool  # whether it neither lingers nor has events, so that steps need not play it
	var is_plain: bool  # whether its keys alone may give its pose
	var _drawn := _Moment.new()

	func _init(its_data: Dictionary, its_art: _Art, its_scale: float):
		data = its_data
		name = data.name
		art = its_art
		sprite = art.sprite
		scale = its_scale
		visible = data.visible
		for value in data.get("data", []):
			if value.type == "text":
				values[value.name] = value.get("text", "")
			elif value.type == "flag":
				values[value.name] = value.get("number", 0.0) != 0.0
			else:
				values[value.name] = value.get("number", 0.0)
		_read_timing()
		_read_aim()
		_read_keys()
		_read_harm()
		event_schedule = _Schedule.new(self, data.events)
		spawn_schedule = _Schedule.new(self, data.spawns)
		is_plain = not (seeks or heights or trail)
		lingers = not visible or trail != null or data.spawns.size() > 0 or seeks
		is_inert = not lingers and data.events.size() == 0

	# Fills the pose with the clip as it was drawn, and returns it.
	func sample(pose: ArcSketchPose, time: float) -> ArcSketchPose:
		var at: _Moment = _drawn
		fold(at, time)
		read_key(at)
		read_height(at)
		read_look(at.t, pose)
		pose.x = at.x
		pose.y = at.y - at.z
		pose.z = at.z
		pose.angle = at.angle
		if at.pitch != 0.0:
			pose.angle += _Maths.nose_turn(at.angle - at.rotation, at.pitch, 1.0, 1.0)
		return pose

	# Which of `sprite.frames` a body of this age and launch number shows.
	func frame_at(age: float, number: int) -> int:
		return art.frame_at(age, number)

	# Reads its spawns, once the library has all its clips.
	func link(clips: Dictionary) -> void:
		var counts: Dictionary = {}
		for each in data.spawns:
			counts[each.clip] = counts.get(each.clip, 0) + 1
			spawns.append(_Spawn.new(each))
		for spawn in spawns:
			spawn.alike = counts[spawn.clip]
			spawns_visible = spawns_visible or clips[spawn.clip].visible
			spawns_invisible = spawns_invisible or not clips[spawn.clip].visible
			if spawn.aim == "once":
				longest_lag = _Maths.most(longest_lag, duration if ping_pong else spawn.aim_lag)

	# Sets the moment's clip times. A seam belongs to the earlier pass.
	func fold(at: _Moment, time: float) -> void:
		at.time = time if time > 0.0 else 0.0
		var beyond: float = time - duration
		if beyond > INSTANT and period > 0.0:
			at.in_pass = int(_Maths.least(ceil((beyond - INSTANT) / period), _Schedule.MOST_CYCLES))
			var into: float = beyond - (at.in_pass - 1) * period
			at.t = duration - into if runs_backwards(at) else loop_start + into
		else:
			at.t = duration if beyond > 0.0 else at.time
			at.in_pass = 0

	func runs_backwards(at: _Moment) -> bool:
		return ping_pong and at.in_pass % 2 == 1

	# Sets `x`, `y` and `angle` as they were drawn.
	func read_key(at: _Moment) -> void:
		var row: Array = keys.row_at(at.t)
		var into: float = keys.into
		var flown: float = at.time - at.t if flies_on else 0.0
		at.x = row[0] + row[3] * into + chain_x * at.in_pass + exit_x * flown
		at.y = row[1] + row[4] * into + chain_y * at.in_pass + exit_y * flown
		at.angle = row[2] + row[5] * into
		if ping_pong and faces_travel and runs_backwards(at):
			at.angle += 180.0

	func read_look(t: float, pose: ArcSketchPose) -> void:
		var row: Array = looks.row_at(t)
		var into: float = looks.into
		pose.size = row[0] + row[5] * into
		pose.alpha = row[1] + row[6] * into
		pose.r = row[2] + row[7] * into
		pose.g = row[3] + row[8] * into
		pose.b = row[4] + row[9] * into

	# Sets `z`, `pitch` and `rotation`. The pitch is that of the way it is going.
	func read_height(at: _Moment) -> void:
		if not heights:
			at.z = 0.0
			at.pitch = 0.0
			return
		var row: Array = heights.row_at(at.t)
		at.z = row[0] + row[3] * heights.into
		at.pitch = row[1] + row[4] * heights.into
		at.rotation = row[2] + row[5] * heights.into
		if runs_backwards(at):
			at.pitch = -at.pitch
		elif at.in_pass == 0 and (flies_on or seeks):
			at.pitch *= _Maths.within(1.0 - (at.time - at.t) / LEVELLING_TIME, 0.0, 1.0)

	func _read_timing() -> void:
		duration = data.duration
		loop_start = data.loopStart
		life = INF if data.life < 0 else float(data.life)
		ping_pong = data.after == "pingpong"
		chains = data.after == "chain"
		flies_on = data.after == "continue"
		if data.after != "stop" and not flies_on:
			period = duration - loop_start
		exit_x = data.exitVx / 1000.0
		exit_y = data.exitVy / 1000.0
		leaves_stage = data.get("leavesStage", false)

	func _read_aim() -> void:
		from_x = data.fromX
		from_y = data.fromY
		span_x = data.toX - from_x
		span_y = data.toY - from_y
		if _Maths.norm(span_x, span_y) >= SHORTEST:
			length = _Maths.norm(span_x, span_y)
			unit_x = span_x / length
			unit_y = span_y / length
			angle = _Maths.direction(unit_x, unit_y)
		fit = data.fit
		keeps_speed = data.keep == "speed"
		upright = data.upright
		faces_travel = data.facing == "travel"
		takes_root = not visible or fit == "move"
		seeks = data.get("seeks", false)
		homes = data.homing and not seeks
		turn_rate = data.get("turnRate", 180.0)
		seek_start = data.get("seekStart", 0.0)
		seek_end = INF if data.get("seekEnd", -1.0) < 0.0 else float(data.seekEnd)

	func _read_keys() -> void:
		var drawn: Array = data["keys"]
		keys = _Table.new(drawn, ["x", "y", "angle"])
		looks = _Table.new(data.looks, ["size", "alpha", "r", "g", "b"])
		if data.get("heights", []).size() > 0:
			heights = _Table.new(data.heights, ["z", "pitch", "rotation"])
		for look in data.looks:
			largest_size = _Maths.most(largest_size, look["size"])
		slides = drawn.size() == 2 and drawn[0].angle == drawn[1].angle and period == 0.0 and data.looks.size() == 1

		var last: Dictionary = drawn.back()
		fold(_drawn, loop_start)
		read_key(_drawn)
		pass_turn = last.angle - _drawn.angle
		var jumps: float = 0.0
		if chains:
			chain_x = last.x - _drawn.x
			chain_y = last.y - _drawn.y
		elif period > 0.0 and not ping_pong:
			jumps = _Maths.norm(last.x - _drawn.x, last.y - _drawn.y)
		top_speed = _Maths.norm(exit_x, exit_y) if flies_on else 0.0
		for i in range(1, drawn.size()):
			var moved: float = _Maths.norm(drawn[i].x - drawn[i - 1].x, drawn[i].y - drawn[i - 1].y)
			moves = moves or moved > 0.0
			if drawn[i].t - drawn[i - 1].t > LONGEST_JUMP:
				top_speed = _Maths.most(top_speed, moved / (drawn[i].t - drawn[i - 1].t))
			else:
				jumps += moved
		top_speed += jumps / period if period > 0.0 else 0.0
		leap = 2.0 * jumps

	func _read_harm() -> void:
		on_hit = data.get("onHit", "")
		hit_from = data.get("hitFrom", 0.0)
		shadow = data.get("shadow", false)
		if not visible:
			return
		hit_radius = data.get("hitRadius", -1.0)
		if hit_radius < 0.0:
			hit_radius = 6.0 * scale if moves else 0.0
		if data.get("trail"):
			trail = _Trail.new(data.trail)
			ribbon_hits = trail.hits
			aims_afresh = homes and trail.beam
			tail_time = 0.0 if trail.beam else trail.length
