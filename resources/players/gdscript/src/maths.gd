class _Maths:
	# Godot 3's own min, max and clamp round to single precision.
	static func least(a: float, b: float) -> float:
		return a if a < b else b

	static func most(a: float, b: float) -> float:
		return a if a > b else b

	static func within(value: float, low: float, high: float) -> float:
		return low if value < low else (high if value > high else value)

	static func norm(x: float, y: float) -> float:
		return sqrt(x * x + y * y)

	# A step that is negative or not finite counts as 0.
	static func usable_step(dt: float) -> float:
		return dt if dt > 0.0 and dt < INF else 0.0

	static func whole_turns(degrees: float) -> float:
		return 360.0 * ceil((degrees - 180.0) / 360.0)

	static func wrap180(degrees: float) -> float:
		return degrees - whole_turns(degrees)

	static func direction(x: float, y: float) -> float:
		var degrees: float = atan2(y, x) / RADIANS
		return 180.0 if degrees <= -180.0 else degrees

	# A hash of a whole number under 2^37.
	static func scramble(number: int) -> int:
		var mixed: int = (number * 40503 + 12345) % SCRAMBLE_PRIME
		mixed = (mixed * mixed + 7) % SCRAMBLE_PRIME
		return (mixed * mixed + 7) % SCRAMBLE_PRIME

	# The degrees that take a nose from its heading over the ground to its movement on the screen.
	static func nose_turn(heading: float, pitch: float, ground_scale: float, height_scale: float) -> float:
		var run: float = cos(pitch * RADIANS) * ground_scale
		var climb: float = sin(pitch * RADIANS) * height_scale
		var ahead: float = run - climb * sin(heading * RADIANS)
		var aside: float = abs(climb * cos(heading * RADIANS))
		# Thrown up or down the screen it turns right round where the two speeds cancel. This eases that.
		var easing: float = most(0.15 * (run + abs(climb)) - norm(ahead, aside), 0.0)
		var clockwise: bool = (cos(heading * RADIANS) > -ROUNDING) == (climb < 0.0)
		return atan2(aside + easing, ahead) / RADIANS * (1.0 if clockwise else -1.0)
