# A world's time and its lists of flights. Launches and flights hold this and not the world, so that the world can be
# freed. It then calls `empty`, which breaks every cycle.
class _Roster:
	var time: float = 0.0
	var step_start: float = 0.0
	var dropped: int = 0
	var last_body_id: int = 0
	var last_shot_id: int = 0
	var invisible_count: int = 0  # alive after the last step
	var launch_counts: Dictionary = {}  # by clip name
	var restored: Dictionary = {}  # the launches of the last restore by id, for the shots that the game still holds
	var moved: Array = []  # the launches whose targets move in the next step

	var rows: _Rows
	var roots: Array = []  # active, with no parent to play them
	var ribboned: Array = []  # with a ribbon that showed in the last step
	# A flight is in one of these three, unless it is a simple bullet that is alive.
	var unplayed: Array = []  # launched since the last step
	var lingering: Array = []  # of a clip that `lingers`, until they have no ribbon and no active children
	var retired: Array = []  # until the next step

	var world: WeakRef
	var sweeper = null

	# Scratch records that all its flights share.
	var posed := _Moment.new()
	var travel := _Moment.new()
	var afresh := _Placement.new()
	var pose := ArcSketchPose.new()

	func flights() -> Array:
		var simple: Array = []
		for flight in rows.flights_in(rows.live):
			if not flight.clip.lingers:
				simple.append(flight)
		return simple + lingering + retired + unplayed

	# Those of one launch that steps still play.
	func active_flights(launch) -> Array:
		var found: Array = []
		for flight in roots + unplayed:
			if flight.launch == launch:
				_descend(flight, found)
		return found

	# Lets go of what ended in the last step.
	func release() -> void:
		rows.release()
		for flight in retired:
			if flight.body:
				flight.body.detach()
			if flight.launch.flight_count == 0:
				restored.erase(flight.launch.id)
				flight.launch.id = 0
		retired = []

	# Lists those that are over, and retires those that no longer matter.
	func sift() -> void:
		rows.sift(time)
		for flight in rows.flights_in(rows.ended):
			flight.listed = LISTED_ENDED
			if not flight.clip.lingers:
				_retire(flight)
		_sift_lingering()

	func empty() -> void:
		var all: Array = flights()
		for flight in all:
			if flight.body:
				flight.body.detach()
		for flight in all:
			flight.children = []
			flight.launch.first = null
			flight.launch.id = 0
		for list in [moved, roots, ribboned, unplayed, lingering, retired, launch_counts, restored]:
			list.clear()
		rows = _Rows.new()

	func _sift_lingering() -> void:
		var kept: Array = []
		invisible_count = 0
		ribboned = []
		for flight in lingering:
			if flight.clip.trail:
				ribboned.append(flight)
			if not flight.clip.visible:
				if flight.ended_by(time):
					flight.listed = LISTED_ENDED if flight.listed == LISTED_ALIVE else UNLISTED
				else:
					invisible_count += 1
			if flight.children.size() == 0 and flight.is_gone_by(time):
				_retire(flight)
			else:
				kept.append(flight)
		lingering = kept

	func _retire(flight) -> void:
		flight.launch.flight_count -= 1
		if flight.launch.first == flight:
			flight.launch.first = null
		retired.append(flight)

	func _descend(flight, found: Array) -> void:
		found.append(flight)
		for child in flight.children:
			_descend(child, found)
