# ArcSketch player, in the GDScript that Godot 3 and 4 share. MIT licence.
# Units: px with y down, ms, degrees clockwise from +x. Sums are done in floats, as Vector2 has half the precision.
#
#     const ArcSketch = preload("arcsketch.gd")
#     var shot = ArcSketch.Library.new(parsed_json).launch("lob", {"caster": position, "target": enemy.position})
#     shot.step(delta * 1000.0)
#     for body in shot.bodies:
#         draw_bullet(body.sample(pose), body.frame())

const INSTANT = 0.000001  # ms; closer times are one moment, so rounding cannot move a seam or an event across a frame
const SHORTEST = 0.01  # px; a shorter vector has no length, and points along +x
const RADIANS = PI / 180.0


# Where a body is and how it looks. Make one, and have each sample fill it.
class Pose:
	var x: float = 0.0
	var y: float = 0.0
	var angle: float = 0.0
	var size: float = 1.0
	var alpha: float = 1.0
	var r: float = 1.0
	var g: float = 1.0
	var b: float = 1.0

	func move_towards(other, fraction: float) -> void:
		x += (other.x - x) * fraction
		y += (other.y - y) * fraction
		angle += (other.angle - angle) * fraction
		size += (other.size - size) * fraction
		alpha += (other.alpha - alpha) * fraction
		r += (other.r - r) * fraction
		g += (other.g - g) * fraction
		b += (other.b - b) * fraction


class Maths:
	# Godot 3's own min and max round to single precision.
	static func least(a: float, b: float) -> float:
		return a if a < b else b

	static func most(a: float, b: float) -> float:
		return a if a > b else b

	# A step that is negative or not finite counts as 0.
	static func usable_step(dt: float) -> float:
		return dt if dt > 0.0 and dt < INF else 0.0

	static func whole_turns(degrees: float) -> float:
		return 360.0 * ceil((degrees - 180.0) / 360.0)

	static func wrap180(degrees: float) -> float:
		return degrees - whole_turns(degrees)

	static func direction(x: float, y: float) -> float:
		return atan2(y, x) / RADIANS


# A vector in polar form: x and y are its direction.
class Axis:
	var length: float = 0.0
	var angle: float = 0.0
	var x: float = 1.0
	var y: float = 0.0

	func _init(dx: float, dy: float):
		if dx * dx + dy * dy >= SHORTEST * SHORTEST:
			length = sqrt(dx * dx + dy * dy)
			angle = Maths.wrap180(Maths.direction(dx, dy))
			x = dx / length
			y = dy / length


# Keys or looks, as poses, with their times apart so that the engine can search them.
class Table:
	var times: Array = []
	var poses: Array = []
	var before
	var after

	func _init(keys: Array):
		for key in keys:
			var pose = Pose.new()
			for field in key:
				pose.set(field, key[field])
			times.append(key.t)
			poses.append(pose)

	# Finds the poses `before` and `after` a time, and returns how far it is from one to the other.
	func find(t: float) -> float:
		var next: int = times.bsearch(t, false)
		before = poses[next - 1 if next > 0 else 0]
		after = poses[next] if next < poses.size() else before
		return 0.0 if before == after else (t - times[next - 1]) / (times[next] - times[next - 1])


# When a clip's events or spawns fire: those of the first pass, then those of a cycle that repeats.
class Schedule:
	var firings: Array = []
	var cycle_start: int
	var cycle_time: float
	var passes: int

	func _init(clip, items: Array):
		passes = 2 if clip.ping_pong else 1
		cycle_time = clip.period * passes
		cycle_start = items.size()
		var backwards: Array = []
		var forwards: Array = []
		for item in items:
			firings.append({"item": item, "time": item.t, "in_pass": 0})
			if clip.period <= 0 or (item.t <= clip.data.loopStart and clip.data.loopStart > 0):
				continue
			# At a turning point, a firing belongs to the pass that arrives there.
			if clip.ping_pong and item.t < clip.duration:
				backwards.append({"item": item, "time": 2 * clip.duration - item.t, "in_pass": 1})
			if not clip.ping_pong or item.t > clip.data.loopStart:
				forwards.append({"item": item, "time": item.t + cycle_time, "in_pass": passes})
		while backwards.size() > 0:
			firings.append(backwards.pop_back())
		firings += forwards


# Reads a schedule in order.
class Cursor:
	var item
	var time: float = 0.0
	var in_pass: int = 0
	var _schedule
	var _index: int = 0
	var _cycles: int = 0

	func _init(schedule):
		_schedule = schedule

	# Moves to the next item, if it is due by this clip time.
	func next(until: float) -> bool:
		if _index == _schedule.firings.size():
			return false
		var firing: Dictionary = _schedule.firings[_index]
		time = firing.time + _cycles * _schedule.cycle_time
		if time > until + INSTANT:
			return false
		item = firing.item
		in_pass = firing.in_pass + _cycles * _schedule.passes
		_index += 1
		if _index == _schedule.firings.size():
			_index = _schedule.cycle_start
			_cycles += 1
		return true


# One clip of an export. Its sprite is null where the game brings its own art.
class Clip:
	var name: String
	var data: Dictionary
	var sprite
	var duration: float
	var life: float
	var period: float = 0.0
	var ping_pong: bool
	var faces_travel: bool
	var axis
	var events
	var spawns
	var spawn_counts: Dictionary = {}  # how many of its spawns launch each clip
	var per_pass = Pose.new()  # what changes over one pass
	var _keys
	var _looks

	func _init(clip: Dictionary, its_sprite):
		name = clip.name
		data = clip
		sprite = its_sprite
		duration = clip.duration
		life = INF if clip.life < 0 else clip.life
		if clip.after != "stop" and clip.after != "continue":
			period = duration - clip.loopStart
		ping_pong = clip.after == "pingpong"
		faces_travel = clip.facing == "travel"
		axis = Axis.new(clip.toX - clip.fromX, clip.toY - clip.fromY)
		events = Schedule.new(self, clip.events)
		spawns = Schedule.new(self, clip.spawns)
		for spawn in clip.spawns:
			spawn_counts[spawn.clip] = spawn_counts.get(spawn.clip, 0) + 1
		_keys = Table.new(clip["keys"])
		_looks = Table.new(clip.looks)
		var first = sample(Pose.new(), clip.loopStart)
		for field in ["x", "y", "angle"]:
			per_pass.set(field, _keys.poses.back().get(field) - first.get(field))

	# Fills the pose with the clip as it was drawn, and returns it.
	func sample(pose, time: float):
		return sample_in(pose, time, pass_at(time))

	# A seam belongs to the earlier pass.
	func pass_at(time: float) -> int:
		var beyond: float = time - duration - INSTANT
		return int(ceil(beyond / period)) if beyond > 0 and period > 0 else 0

	func sample_in(pose, time: float, in_pass: int):
		var backwards: bool = ping_pong and in_pass % 2 == 1
		var into: float = time - duration - (in_pass - 1) * period
		var t: float = time if in_pass == 0 else (duration - into if backwards else data.loopStart + into)
		var fraction: float = _looks.find(t)
		pose.move_towards(_looks.before, 1.0)
		pose.move_towards(_looks.after, fraction)
		fraction = _keys.find(t)
		pose.x = lerp(_keys.before.x, _keys.after.x, fraction)
		pose.y = lerp(_keys.before.y, _keys.after.y, fraction)
		pose.angle = lerp(_keys.before.angle, _keys.after.angle, fraction)
		if backwards and faces_travel:
			pose.angle += 180.0
		elif data.after == "chain":
			pose.x += in_pass * per_pass.x
			pose.y += in_pass * per_pass.y
		elif data.after == "continue" and time > duration:
			pose.x += data.exitVx * (time - duration) / 1000.0
			pose.y += data.exitVy * (time - duration) / 1000.0
		return pose

	# Which of `sprite.frames` a body of this age and launch number shows.
	func frame_at(age: float, number: int) -> int:
		var count: int = sprite.frames.size() if sprite else 0
		if count < 2:
			return 0
		if sprite.play == "order":
			return number % count
		if sprite.play == "random":
			var prime: int = 67108859
			var mixed: int = (number * 40503 + 12345) % prime
			mixed = (mixed * mixed + 7) % prime
			return (mixed * mixed + 7) % prime % count
		var left: float = age + INSTANT
		if sprite.play == "loop":
			var total: float = 0.0
			for each in sprite.frames:
				total += each.time
			left = fmod(left, total) if total > 0 else 0.0
		var frame: int = 0
		while frame + 1 < count and left >= sprite.frames[frame].time:
			left -= sprite.frames[frame].time
			frame += 1
		return frame


# A shot's time, and its target, which goes in a straight line during a step.
class Clock:
	var since: float = 0.0
	var now: float = 0.0
	var old_target: Vector2
	var target: Vector2

	func target_x(time: float) -> float:
		return lerp(target.x, old_target.x, _to_go(time))

	func target_y(time: float) -> float:
		return lerp(target.y, old_target.y, _to_go(time))

	func _to_go(time: float) -> float:
		return 0.0 if time + INSTANT >= now else (1.0 if time <= since else (now - time) / (now - since))


# One thing in flight.
class Body:
	var user  # yours, for a node or anything else
	var clip
	var side: int  # -1 where its path is mirrored, else 1
	var number: int  # of its launch, which picks the frame of an `order` or `random` sprite
	var start: float
	var end: float
	var _clock
	var _aim: Dictionary
	var _line
	var _kx: float = 1.0
	var _ky: float
	var _slowness: float
	var _homing_end: float
	var _target_at_start: Array
	var _final_target = null
	var _attached_to = null  # a weak reference, as the parent holds its children
	var _parent_at_start: Array
	var _events
	var _spawns
	var _children: Array = []
	var _fired: Dictionary = {}
	var _is_new: bool = true

	# A side of 0 lets the clip choose its own.
	func _init(its_clip, clock, time: float, its_number: int, aim: Dictionary, given_side: int):
		var data: Dictionary = its_clip.data
		clip = its_clip
		side = -1 if given_side < 0 else 1
		number = its_number
		start = time
		_clock = clock
		_aim = aim
		_line = Axis.new(aim.target.x - aim.caster.x, aim.target.y - aim.caster.y)
		if data.fit == "move" or clip.axis.length == 0 or _line.length == 0:
			_line = Axis.new((data.toX - data.fromX) * side, data.toY - data.fromY)
		else:
			if given_side == 0 and data.upright and clip.axis.x * _line.x < -1e-12:
				side = -1
			if data.fit != "turn":
				_kx = _line.length / clip.axis.length
		_ky = (_kx if data.fit == "scale" else 1.0) * aim.get("bend", 1.0) * side
		_slowness = _kx if data.keep == "speed" else 1.0
		end = start + clip.life * _slowness
		_homing_end = start + clip.duration * _slowness
		_target_at_start = [clock.target_x(start), clock.target_y(start)]
		_events = Cursor.new(clip.events)
		_spawns = Cursor.new(clip.spawns)

	func age() -> float:
		return Maths.most(0.0, _clock.now - start)

	func alive() -> bool:
		return _clock.now <= end + INSTANT

	# Ends it, and what is attached to it. What else it has spawned flies on.
	func remove() -> void:
		end = Maths.least(end, _clock.now - 2 * INSTANT)

	# Fills the pose and returns it.
	func sample(pose):
		return _sample_at(pose, _clock.now)

	# Which of `clip.sprite.frames` it shows.
	func frame() -> int:
		return clip.frame_at(age(), number)

	# Fires what is due into the shot's lists. Returns whether it, or any of its offspring, is alive.
	func advance(shot, pose) -> bool:
		if _is_new and clip.data.visible:
			shot.add_spawned(self)
		_is_new = false
		if _attached_to:
			end = Maths.least(end, _attached_to.get_ref().end)
		if _final_target == null and _clock.now >= _homing_end:
			_final_target = [_clock.target_x(_homing_end), _clock.target_y(_homing_end)]
		var until: float = (Maths.least(_clock.now, end) - start) / _slowness
		while _events.next(until):
			_sample_in(pose, _events.time, _events.in_pass)
			var time: float = start + _events.time * _slowness
			shot.add_event({"name": _events.item.name, "time": time, "x": pose.x, "y": pose.y, "body": self})
		while _spawns.next(until):
			_sample_in(pose, _spawns.time, _spawns.in_pass)
			_spawn(_spawns.item, shot.library.clips[_spawns.item.clip], start + _spawns.time * _slowness, pose)
		var kept: int = 0
		for child in _children:
			if child.advance(shot, pose):
				_children[kept] = child
				kept += 1
		_children.resize(kept)
		return alive() or kept > 0

	func _sample_at(pose, shot_time: float):
		var time: float = Maths.most(0.0, shot_time - start) / _slowness
		return _sample_in(pose, time, clip.pass_at(time))

	func _sample_in(pose, time: float, in_pass: int):
		var x: float = _aim.caster.x
		var y: float = _aim.caster.y
		if _attached_to and _attached_to.get_ref():
			_attached_to.get_ref()._sample_at(pose, start + time * _slowness)
			x += pose.x - _parent_at_start[0]
			y += pose.y - _parent_at_start[1]
		clip.sample_in(pose, time, in_pass)
		var dx: float = pose.x - clip.data.fromX
		var dy: float = pose.y - clip.data.fromY
		var along: float = (dx * clip.axis.x + dy * clip.axis.y) * _kx
		var across: float = (dy * clip.axis.x - dx * clip.axis.y) * _ky
		pose.x = x + along * _line.x - across * _line.y
		pose.y = y + along * _line.y + across * _line.x
		if clip.faces_travel:
			var local: float = pose.angle - clip.axis.angle
			var mirrored: float = -local if _ky < 0 else local
			pose.angle = _line.angle + mirrored
			if _kx != abs(_ky):
				var squashed: float = Maths.direction(_kx * cos(local * RADIANS), _ky * sin(local * RADIANS))
				pose.angle += Maths.wrap180(squashed - mirrored)
		if clip.data.homing and clip.duration > 0:
			_home(pose, Maths.least(1.0, time / clip.duration))
		return pose

	func _home(pose, fraction: float) -> void:
		var frozen: bool = fraction == 1.0 and _final_target != null
		var time: float = lerp(start, _homing_end, fraction)
		var x: float = (_final_target[0] if frozen else _clock.target_x(time)) - _target_at_start[0]
		var y: float = (_final_target[1] if frozen else _clock.target_y(time)) - _target_at_start[1]
		pose.x += x * fraction
		pose.y += y * fraction
		x += _line.length * cos(pose.angle * RADIANS)
		y += _line.length * sin(pose.angle * RADIANS)
		if clip.faces_travel and x * x + y * y >= SHORTEST * SHORTEST:
			pose.angle += Maths.wrap180(Maths.direction(x, y) - pose.angle)

	func _spawn(spawn: Dictionary, spawned, time: float, origin) -> void:
		var x: float = _aim.target.x + _clock.target_x(time) - _target_at_start[0] - origin.x
		var y: float = _aim.target.y + _clock.target_y(time) - _target_at_start[1] - origin.y
		if spawn.aim == "drawn":
			x = (spawned.data.toX - spawned.data.fromX) * side
			y = spawned.data.toY - spawned.data.fromY
		elif spawn.aim == "heading" or x * x + y * y < SHORTEST * SHORTEST:
			x = cos(origin.angle * RADIANS) * spawned.axis.length
			y = sin(origin.angle * RADIANS) * spawned.axis.length
		var turn: float = spawn.turn * side * RADIANS
		var caster: Dictionary = {
			"x": origin.x + spawn.x * _line.x - spawn.y * side * _line.y,
			"y": origin.y + spawn.x * _line.y + spawn.y * side * _line.x,
		}
		var target = {"x": caster.x + x * cos(turn) - y * sin(turn), "y": caster.y + x * sin(turn) + y * cos(turn)}
		var earlier: int = _fired.get(spawn.clip, 0)
		_fired[spawn.clip] = earlier + 1
		var its_number: int = (number * clip.spawn_counts[spawn.clip] + earlier) % 4294967296
		var its_side: int = 0 if spawn.aim == "target" and clip.data.visible else side
		var aim: Dictionary = {"caster": caster, "target": target, "bend": spawn.bend}
		var child = get_script().new(spawned, _clock, time, its_number, aim, its_side)
		if spawn.attach:
			child._attached_to = weakref(self)
			child._parent_at_start = [origin.x, origin.y]
		_children.append(child)


# One launch, and all that it spawns. The lists tell of the last step.
class Shot:
	var bodies: Array = []  # live and visible, in launch order
	var spawned: Array = []  # visible and launched in the step; after a long one, some may be dead already
	var events: Array = []  # in order, each with a name, time, x, y and body
	var done: bool = false  # whether nothing of it is alive or still to come
	var library
	var _root
	var _clock = Clock.new()
	var _next_target: Vector2
	var _pose = Pose.new()
	var _spawn_instants: Array = []
	var _event_instants: Array = []

	func _init(its_library, clip, number: int, aim: Dictionary):
		library = its_library
		move_target(Vector2(aim.target.x, aim.target.y))
		_clock.target = _next_target
		_root = Body.new(clip, _clock, 0.0, number, aim.duplicate(), 0)

	# Where the target will be at the end of the next step.
	func move_target(position: Vector2) -> void:
		_next_target = position

	# The first step includes time 0.
	func step(dt: float) -> void:
		_clock.since = _clock.now
		_clock.now += Maths.usable_step(dt)
		_clock.old_target = _clock.target
		_clock.target = _next_target
		events = []
		spawned = []
		_event_instants.clear()
		_spawn_instants.clear()
		done = not _root.advance(self, _pose)
		var candidates: Array = bodies + spawned
		bodies = []
		for body in candidates:
			if body.alive():
				bodies.append(body)

	func add_spawned(body) -> void:
		_insert(spawned, _spawn_instants, body, body.start)

	func add_event(event: Dictionary) -> void:
		_insert(events, _event_instants, event, event.time)

	# Keeps the order of items whose times differ only by rounding.
	func _insert(items: Array, instants: Array, item, time: float) -> void:
		var instant: float = floor(time / INSTANT + 0.5)
		var place: int = instants.bsearch(instant, false)
		instants.insert(place, instant)
		items.insert(place, item)


# The clips and sprites of an export, by name.
class Library:
	var clips: Dictionary = {}
	var sprites: Dictionary = {}
	var _launches: Dictionary = {}

	# Takes the parsed JSON.
	func _init(data: Dictionary):
		if data.get("format") != "arcsketch":
			push_error("Not an ArcSketch export")
			return
		if data.get("version") != 1:
			var refusal = "This ArcSketch export is version %s, and the GDScript player plays only version 1"
			push_error(refusal % str(data.get("version")))
			return
		for sprite in data.sprites:
			sprites[sprite.name] = sprite
		for clip in data.clips:
			clips[clip.name] = Clip.new(clip, sprites.get(clip.sprite))

	# An aim has a "caster" and a "target", and may have a "bend". With none, it flies as drawn.
	# Returns null, with an error, if there is no such clip.
	func launch(name: String, aim: Dictionary = {}):
		if not clips.has(name):
			push_error('There is no clip "%s"' % name)
			return null
		var data: Dictionary = clips[name].data
		if aim.size() == 0:
			aim = {"caster": {"x": data.fromX, "y": data.fromY}, "target": {"x": data.toX, "y": data.toY}}
		_launches[name] = _launches.get(name, -1) + 1
		return Shot.new(self, clips[name], _launches[name], aim)


# One clip of a layer.
class Part:
	var clip
	var length: float  # never 0, so that progress can be counted in durations
	var weight: float
	var share: float = 0.0
	var events
	var spawns

	func _init(its_clip, its_weight: float):
		clip = its_clip
		length = Maths.most(clip.duration, 0.001)
		weight = Maths.most(0.0, its_weight)
		events = Cursor.new(clip.events)
		spawns = Cursor.new(clip.spawns)

	func time_at(progress: float) -> float:
		return Maths.least(progress * length, clip.life)

	# The angle runs on across the seams of a loop, where a leap of 360° would show in a fade.
	func sample(pose, progress: float):
		clip.sample(pose, time_at(progress))
		if not clip.ping_pong:
			pose.angle += clip.pass_at(time_at(progress)) * Maths.whole_turns(clip.per_pass.angle)
		return pose


# A clip or a blend that an animator is playing.
class Layer:
	var parts: Array = []
	var lead
	var duration: float
	var speed: float
	var fade: float
	var progress: float = 0.0  # in durations
	var age: float = 0.0
	var _turns: float = 0.0
	var _part = Pose.new()
	var _mean = Pose.new()

	# Shares out the weights, and finds the heaviest part.
	func weigh() -> void:
		var total: float = 0.0
		for part in parts:
			total += part.weight
		lead = parts[0]
		duration = 0.0
		for part in parts:
			part.share = part.weight / total if total > 0 else 1.0 / parts.size()
			duration += part.share * part.length
			if part.share > lead.share:
				lead = part

	func pose():
		var leading: float = lead.sample(_part, progress).angle
		var counted: float = 0.0
		var x: float = 0.0
		var y: float = 0.0
		for part in parts:
			if part.share > 0:
				counted += part.share
				_mean.move_towards(part.sample(_part, progress), part.share / counted)
				x += cos((_part.angle - leading) * RADIANS) * part.share
				y += sin((_part.angle - leading) * RADIANS) * part.share
		_mean.angle = leading + Maths.direction(x, y) + _turns
		return _mean

	# Adds the whole turns that bring its angle nearest to this one.
	func turn_towards(angle: float) -> void:
		_turns += Maths.whole_turns(angle - pose().angle)


# Moves one body through clips, as they were drawn, that a game chooses as it runs.
# The lists tell of the last step: of the newest clip, or of the heaviest part of the newest blend.
class Animator:
	var events: Array = []  # names
	var spawns: Array = []
	var finished: bool = false
	var _library
	var _layers: Array = []  # each fades in over all before it

	func _init(library):
		_library = library

	# Options: "speed" (1), "fade" in ms (0 cuts), and "restart", without which playing what already plays is ignored.
	func play(clip: String, options: Dictionary = {}) -> void:
		play_blend([{"clip": clip, "weight": 1.0}], options)

	# Each part has a "clip" and a "weight". They keep in step, each at the same fraction of its own duration.
	func play_blend(parts: Array, options: Dictionary = {}) -> void:
		var layer = Layer.new()
		var same: bool = _layers.size() > 0 and _layers.back().parts.size() == parts.size()
		for part in parts:
			same = same and _layers.back().parts[layer.parts.size()].clip.name == part.clip
			layer.parts.append(Part.new(_library.clips[part.clip], part.weight))
		if same and not options.get("restart", false) and not finished:
			return
		layer.speed = Maths.most(0.0, options.get("speed", 1.0))
		layer.fade = options.get("fade", 0.0)
		layer.weigh()
		if layer.fade > 0 and _layers.size() > 0:
			layer.turn_towards(sample(Pose.new()).angle)
		else:
			_layers.clear()
		_layers.append(layer)
		finished = false

	func set_weight(clip: String, weight: float) -> void:
		for part in _layers.back().parts if _layers.size() > 0 else []:
			if part.clip.name == clip:
				var angle: float = _layers.back().pose().angle
				part.weight = Maths.most(0.0, weight)
				_layers.back().weigh()
				_layers.back().turn_towards(angle)
				return
		push_error('Clip "%s" is not playing' % clip)

	# Returns whether the clip finished in this step.
	func advance(dt: float) -> bool:
		events = []
		spawns = []
		for layer in _layers.duplicate():
			layer.progress += Maths.usable_step(dt) * layer.speed / layer.duration
			layer.age += Maths.usable_step(dt)
			while layer.age >= layer.fade and _layers.front() != layer:
				_layers.pop_front()
		if _layers.size() == 0 or finished:
			return false
		var newest = _layers.back()
		for part in newest.parts:
			while part.events.next(part.time_at(newest.progress)):
				if part == newest.lead:
					events.append(part.events.item.name)
			while part.spawns.next(part.time_at(newest.progress)):
				if part == newest.lead:
					spawns.append(part.spawns.item)
		finished = newest.lead.time_at(newest.progress) + INSTANT >= newest.lead.clip.life
		return finished

	# Fills the pose and returns it.
	func sample(pose):
		for layer in _layers:
			pose.move_towards(layer.pose(), 1.0 if layer == _layers.front() else layer.age / layer.fade)
		return pose
