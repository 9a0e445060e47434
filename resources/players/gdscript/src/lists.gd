class _Lists:
	# How many items have a `t` at or before this one.
	static func count_up_to(items: Array, t: float) -> int:
		var low: int = 0
		var high: int = items.size()
		while low < high:
			var middle: int = (low + high) >> 1
			if items[middle].t <= t:
				low = middle + 1
			else:
				high = middle
		return low

	# Drops the older half once it is all stale, so that each point is moved a constant number of times.
	static func forget_before(points: Array, stale: float) -> void:
		var half: int = points.size() >> 1
		if half == 0 or points[half].t >= stale:
			return
		for i in range(half, points.size()):
			points[i - half] = points[i]
		points.resize(points.size() - half)

	# A stable sort, which Godot lacks. With a `grain`, values that differ only by rounding are equal.
	static func sorted_by(items: Array, field: String, grain: float = 0.0) -> Array:
		if items.size() < 2:
			return items
		var groups: Dictionary = {}
		for item in items:
			var key: float = floor(item.get(field) / grain + 0.5) if grain > 0.0 else item.get(field)
			if groups.has(key):
				groups[key].append(item)
			else:
				groups[key] = [item]
		var keys: Array = groups.keys()
		keys.sort()
		var result: Array = []
		for key in keys:
			for item in groups[key]:
				result.append(item)
		return result

	# Each item's index, by the item.
	static func indices_of(items: Array) -> Dictionary:
		var indices: Dictionary = {}
		for item in items:
			if not indices.has(item):
				var next: int = indices.size()
				indices[item] = next
		return indices
