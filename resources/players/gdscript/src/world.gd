# Any number of launches. Keep it, as its shots and bodies do not. It also has these properties, whose lists are made
# when they are first read after a step:
#
#     time          the sum of its steps
#     bodies        live and visible after the last step, in launch order; `body_count` is how many
#     spawned       visible and launched in the last step; after a long one, some may be dead already
#     ended         visible and ended in the last step, or by the game just before it
#     with_ribbons  those whose trail or beam showed during the last step
#     events        of the last step, in order, each with a name, time, x, y, z and body
#     done          whether nothing is alive or still to come
#     dropped       how many spawns the limit on bodies has dropped so far
class ArcSketchWorld:
	const HIT_SLACK = 0.000001  # px; a missile ends just as it touches
	const STAGE_MARGIN = 64.0  # px, times the export's scale

	var library
	var roster := _Roster.new()
	var _stage  # a Rect2, or null for the export's
	var _stepper: _Stepper
	var _asked: Dictionary = {}
	var _circle := _Circle.new()
	var _ribbon_sweeper := _RibbonSweeper.new()

	func _init(its_library, options: Dictionary = {}):
		library = its_library
		_stage = options.get("stage")
		_stepper = _Stepper.new(roster, int(options.get("body_limit", USUAL_BODY_LIMIT)))
		roster.rows = _Stamps.new()
		roster.world = weakref(self)
		roster.sweeper = _Sweeper.new()

	# It serves later launches. Earlier ones play on with theirs.
	func set_library(new_one) -> void:
		library = new_one

	# It shows after the next step. Returns null, with an error, if there is no such clip.
	# An aim has a "caster" and a "target", and may have a "bend". With none, it flies as drawn.
	# Options: "team", "number", "target_radius" and "against_target".
	func launch(name: String, aim: Dictionary = {}, options: Dictionary = {}) -> ArcSketchShot:
		var clip: ArcSketchClip = library.clip(name)
		if not clip:
			return null
		if aim.has("caster") != aim.has("target"):
			push_error('An aim needs both a "caster" and a "target"')
			return null
		var shared := _Launch.new(roster, library.clips)
		var margin: float = STAGE_MARGIN * library.scale
		var stage: Rect2 = Rect2(0, 0, library.stage_width, library.stage_height) if _stage == null else _stage
		var count: int = roster.launch_counts.get(name, 0)
		roster.launch_counts[name] = count + 1
		roster.last_shot_id += 1
		shared.id = roster.last_shot_id
		shared.team = int(options.get("team", 0))
		shared.target_radius = options.get("target_radius", library.target_radius)
		shared.left = stage.position.x - margin
		shared.top = stage.position.y - margin
		shared.right = stage.end.x + margin
		shared.bottom = stage.end.y + margin
		shared.root.x = library.target_x
		shared.root.y = library.target_y
		var flight: _Flight = _Spawner.first(shared, clip, aim, options.get("against_target", false))
		flight.number = int(options.get("number", count))
		roster.unplayed.append(flight)
		return ArcSketchShot.new(shared)

	# One that is negative or not finite counts as 0.
	func step(dt: float) -> void:
		_asked.clear()
		_stepper.step(_Maths.usable_step(dt))

	# The bodies that touched the circle in the last step, the earliest first, but none that the game has ended.
	# Options: "from", where the circle was when the step began, and "team", to which it is limited.
	func hits(centre: Vector2, radius: float, options: Dictionary = {}) -> Array:
		var from: Vector2 = options.get("from", centre)
		var team = options.get("team")
		_circle.since = roster.step_start
		_circle.until = roster.time
		_circle.from_x = from.x
		_circle.from_y = from.y
		_circle.x = centre.x
		_circle.y = centre.y
		_circle.radius = radius + HIT_SLACK
		var found: Array = []
		for flight in _near((from + centre) / 2.0, radius + from.distance_to(centre) / 2.0, team):
			if _is_touching(flight):
				found.append(flight)
		return _bodies_of(_Lists.sorted_by(_Lists.sorted_by(found, "id"), "touched"))

	# Ends every body, or every body of one team.
	func clear(team = null) -> void:
		for flight in roster.flights():
			if team == null or team == flight.launch.team:
				flight.stop(false)

	# Visible or not. Null for one that ended before the last step, unless it still has children to play. It searches.
	func body(id: int) -> ArcSketchBody:
		for flight in roster.flights():
			if flight.id == id and id > 0:
				return _body_of(flight)
		return null

	# Null for one that was done before the last step. It searches.
	func shot(id: int) -> ArcSketchShot:
		for flight in roster.flights():
			if flight.launch.id == id:
				return ArcSketchShot.new(flight.launch)
		return null

	# Fills `out` with the ribbons that show now, and returns it.
	func ribbons(out: ArcSketchRibbons) -> ArcSketchRibbons:
		out.fill(roster.ribboned)
		return out

	# Plain data, which JSON can hold.
	func save() -> Dictionary:
		var tape := _Tape.new()
		var names: Array = tape.write(roster, library.clips)
		var text: String = Marshalls.variant_to_base64(tape.values)
		return {"names": names, "tape": text, "checksum": _checksum(names, text)}

	# Goes on exactly as the saved world would have, given the same export. Shots that the game holds stay good, but its
	# bodies have ended: find them again by their ids. Returns "", or why it could not and has changed nothing.
	func restore(state) -> String:
		var is_whole: bool = state is Dictionary and state.get("names") is Array and state.get("tape") is String
		if not is_whole or str(state.get("checksum")) != _checksum(state.names, state.tape):
			return "The state is damaged"
		for name in state.names:
			if not library.clips.has(name):
				return 'There is no clip "%s"' % name
		var tape := _Tape.new()
		tape.values = Marshalls.base64_to_variant(state.tape)
		roster.empty()
		_asked.clear()
		_stepper.launched = []
		_stepper.fired = []
		tape.read(roster, library.clips, state.names)
		return ""

	# Godot 3 and 4 have no other way in common to compute a property.
	func _get(property):
		var name: String = str(property)
		match name:
			"time", "dropped":
				return roster.get(name)
			"body_count":
				return roster.rows.live.size()
			"done":
				return roster.rows.live.size() + roster.lingering.size() + roster.unplayed.size() == 0
			"bodies", "spawned", "ended", "with_ribbons", "events":
				if not _asked.has(name):
					_asked[name] = _make_list(name)
				return _asked[name]
		return null

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			roster.empty()

	func _make_list(name: String) -> Array:
		var list: Array = []
		match name:
			"events":
				for event in _stepper.fired:
					event["body"] = _body_of(event.flight)
					event.erase("flight")
					list.append(event)
			"spawned":
				for flight in _stepper.launched:
					if flight.clip.visible:
						list.append(_body_of(flight))
			"with_ribbons":
				list = _bodies_of(roster.ribboned)
			_:
				list = _bodies_of(roster.rows.flights_in(roster.rows.live if name == "bodies" else roster.rows.ended))
		return list

	# The flights of a team, or with null of any, that may have come within `reach` of a place in the last step.
	func _near(middle: Vector2, reach: float, team) -> Array:
		var rows: _Stamps = roster.rows
		rows.refresh(roster.time)
		var found: Array = []
		for flight in rows.near(middle, reach, roster.time - roster.step_start):
			if team == null or team == flight.launch.team:
				found.append(flight)
		for flight in rows.unplain:
			if team != null and team != flight.launch.team:
				continue
			if not rows.boxes.has(flight):  # a game may ask once for each enemy
				rows.boxes[flight] = roster.sweeper.box_of(flight, roster.step_start, roster.time)
			if flight.clip.ribbon_hits or rows.boxes[flight].grow(reach + _Rows.SLACK).has_point(middle):
				found.append(flight)
		for flight in roster.ribboned:
			if flight.listed == UNLISTED and (team == null or team == flight.launch.team):
				found.append(flight)
		return found

	# If it is, the flight remembers when and where.
	func _is_touching(flight: _Flight) -> bool:
		# One that steered into its target at the very end of the step before was reported then.
		var ended_before: bool = flight.start < roster.step_start and flight.end <= roster.step_start + INSTANT
		if (flight.hit != NOT_HIT and ended_before and flight.listed != LISTED_ALIVE) or not flight.can_be_hit():
			return false
		var on_ribbon = _ribbon_sweeper.touch(flight, _circle)
		var ribbon_time: float = _circle.touched if on_ribbon else INF
		var by_body: bool = roster.sweeper.touches(flight, _circle) and _circle.touched <= ribbon_time
		if not by_body and not on_ribbon:
			return false
		flight.touched = _circle.touched if by_body else ribbon_time
		flight.touched_ribbon = null if by_body else on_ribbon
		return true

	func _body_of(flight: _Flight) -> ArcSketchBody:
		if not flight.body:
			flight.body = ArcSketchBody.new(flight)
		return flight.body

	func _bodies_of(flights: Array) -> Array:
		var list: Array = []
		for flight in flights:
			list.append(flight.body if flight.body else _body_of(flight))
		return list

	func _checksum(names: Array, text: String) -> String:
		return (str(names.size()) + text).md5_text()
