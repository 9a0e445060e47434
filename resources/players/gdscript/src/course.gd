# One tick of steering, which is straight.
class _Leg:
	var t: float = 0.0
	var x: float = 0.0
	var y: float = 0.0
	var head_x: float = 1.0  # a unit vector
	var head_y: float = 0.0
	var speed: float = 0.0  # px a ms

	func x_at(time: float) -> float:
		return x + head_x * (speed * (time - t))

	func y_at(time: float) -> float:
		return y + head_y * (speed * (time - t))

	func head(to_x: float, to_y: float) -> void:
		var length: float = _Maths.norm(to_x, to_y)
		head_x = to_x / length
		head_y = to_y / length

	func turn(degrees: float) -> void:
		var c: float = cos(degrees * RADIANS)
		var s: float = sin(degrees * RADIANS)
		var turned_x: float = head_x * c - head_y * s
		head_y = head_x * s + head_y * c
		head_x = turned_x


# How far a flight that seeks has steered.
class _Course:
	var legs: Array = []
	var ticks: int = 0  # begun so far, on its path or off it
	var steered_ticks: int = 0
	var tick_end: float = 0.0
	var checked: float = 0.0  # it has not touched the root target up to this time

	# Of the leg that holds this time.
	func index_at(time: float) -> int:
		var count: int = _Lists.count_up_to(legs, time + INSTANT)
		return count - 1 if count > 0 else 0
