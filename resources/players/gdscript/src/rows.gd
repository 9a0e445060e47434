# The visible bodies as rows of arrays, so that a frame need not touch their objects, which misses the cache.
# Most bullets are *plain*: their pose is their clip's keys through one transform. Any other is asked for its pose.
class _Rows:
	const SLACK = 0.5  # px, for single precision

	var live: Array = []  # the slots of those alive after the last step, in launch order
	var ended: Array = []  # and of those that ended in it
	var stale: bool = true  # whether the stamps are behind the world's time
	var unplain: Array = []  # the flights that the last refresh asked for their poses
	var boxes: Dictionary = {}  # by such a flight, the Rect2 that it swept in the step, once `hits` has asked
	# These four cover every body that it has ever held.
	var has_shadows: bool = false
	var has_animation: bool = false
	var top_speed: float = 0.0
	var top_leap: float = 0.0

	var flights: Array = []
	var clips: Array = []
	var starts: Array = []
	var ends: Array = []
	var rates: Array = []  # 0 unless its sprite is animated
	var paces: Array = []  # the clip time of each ms, or 0 unless it is plain
	var paths: Array = []  # transforms from drawn to placed
	var sizes: Array = []  # negated where a mirror turns it round
	var tints: Array = []
	var speeds: Array = []  # in `dt` ms it stays within `speed * dt + leap` of its spot, its radius included
	var leaps: Array = []
	var straight_for: Array = []  # up to this age, its spot is `origin + velocity * age`
	# Godot 3 and 4 name their packed arrays differently, so these come from classes that both have.
	var origins := Curve2D.new().tessellate()
	var velocities := Curve2D.new().tessellate()

	# A stamp is all that drawing a body needs.
	var spots := Curve2D.new().tessellate()
	var aheads := Curve2D.new().tessellate()  # the way it points, times its size
	var colors := Gradient.new().colors
	var cells: Array = []  # null where no sprite shows

	var _spare: Array = []

	# Returns an unused slot.
	func take() -> int:
		if _spare.size() == 0:
			_grow(2 * flights.size() + 1)
		return _spare.pop_back()

	# Frees the rows of those that had ended, before a step.
	func release() -> void:
		for slot in ended:
			flights[slot].slot = -1
			flights[slot].listed = UNLISTED
			flights[slot] = null
			spots[slot] = Vector2.INF
			_spare.append(slot)
		ended = []
		stale = true

	# Moves those that are over from `live` to `ended`.
	func sift(now: float) -> void:
		var kept: Array = []
		for each in live:
			var slot: int = each
			var end: float = ends[slot]
			if now <= end + INSTANT:
				kept.push_back(slot)
			else:
				ended.append(slot)
		live = kept

	func flights_in(slots: Array) -> Array:
		var found: Array = []
		for slot in slots:
			found.append(flights[slot])
		return found

	# The plain flights that may have touched the circle in the last step.
	func near(middle: Vector2, reach: float, dt: float) -> Array:
		var farthest: float = reach + SLACK + top_speed * dt + top_leap
		var found: Array = []
		for slot in spots.size():
			if middle.distance_to(spots[slot]) <= farthest and flights[slot] and paces[slot] > 0.0:
				if middle.distance_to(spots[slot]) <= reach + SLACK + speeds[slot] * dt + leaps[slot]:
					found.append(flights[slot])
		return found

	func write_pose(slot: int, pose: ArcSketchPose) -> void:
		spots[slot] = Vector2(pose.x, pose.y)
		aheads[slot] = Vector2(pose.size, 0.0).rotated(pose.angle * RADIANS)
		colors[slot] = Color(pose.r, pose.g, pose.b, pose.alpha)

	func _grow(count: int) -> void:
		for slot in range(count - 1, flights.size() - 1, -1):
			_spare.append(slot)
		for column in [flights, clips, starts, ends, rates, paces, paths, sizes, tints, speeds, leaps, straight_for]:
			column.resize(count)
		cells.resize(count)
		origins.resize(count)
		velocities.resize(count)
		spots.resize(count)
		aheads.resize(count)
		colors.resize(count)
		for slot in _spare:
			spots[slot] = Vector2.INF
