# Keys, looks or heights. A row has the values of its key, and then their change in each ms.
class _Table:
	var times: Array = []
	var rows: Array = []
	var into: float = 0.0  # after `row_at`: the ms since that row began

	func _init(keys: Array, fields: Array):
		for i in keys.size():
			var key: Dictionary = keys[i]
			var next: Dictionary = keys[i + 1] if i + 1 < keys.size() else key
			var values: Array = []
			var rates: Array = []
			for field in fields:
				var value: float = key.get(field, 0.0)
				values.append(value)
				rates.append((next.get(field, 0.0) - value) / (next.t - key.t) if next.t > key.t else 0.0)
			times.append(float(key.t))
			rows.append(values + rates)

	func row_at(t: float) -> Array:
		var index: int = times.bsearch(t, false) - 1
		if index < 0:
			into = 0.0
			return rows[0]
		into = t - times[index]
		return rows[index]

	# How many keys are at or before a time.
	func count_up_to(t: float) -> int:
		return times.bsearch(t, false)

	# The time of a key, or an infinity beyond either end.
	func time_of(index: int) -> float:
		return -INF if index < 0 else (INF if index >= times.size() else float(times[index]))


# A spawn with its defaults filled in.
class _Spawn:
	var clip: String
	var alike: int = 1  # how many of the parent's spawns name that clip
	var aim: String
	var aims_at_root: bool
	var from_target: bool
	var turn: float
	var bend: float
	var x: float
	var y: float
	var attach: bool
	var turn_with: bool
	var rate: float
	var reach: float
	var size: float
	var tint: Color
	var inherit: bool
	var out: float
	var along_aim: bool
	var aim_lag: float
	var mirror: bool
	var until: float

	func _init(data: Dictionary):
		clip = data.clip
		aim = data.aim
		aims_at_root = aim == "root" or aim == "once"
		from_target = data.get("origin", "") == "target"
		turn = data.turn
		bend = data.bend
		x = data.x
		y = data.y
		attach = data.get("attach", false)
		turn_with = attach and data.get("turnWith", false)
		rate = data.get("rate", 1.0)
		reach = data.get("reach", 1.0)
		size = data.get("size", 1.0)
		tint = Color(data.get("r", 1.0), data.get("g", 1.0), data.get("b", 1.0))
		inherit = data.get("inherit", true)
		out = data.get("out", 0.0)
		along_aim = data.get("alongAim", false)
		aim_lag = data.get("aimLag", 0.0)
		mirror = data.get("mirror", false)
		until = data.get("until", -1.0)


# A trail or a beam with its defaults filled in.
class _Trail:
	var length: float
	var width: float
	var end_width: float
	var color: Color
	var end_color: Color
	var additive: bool
	var head: bool
	var beam: bool
	var hits: bool
	var core: float
	var jag: float
	var jag_time: float
	var weave: float
	var weave_length: float
	var strands: int
	var mote_spacing: float
	var mote_size: float
	var flow: float

	func _init(data: Dictionary):
		length = data.length
		width = data.width
		end_width = data.endWidth
		color = Color(data.r, data.g, data.b, data.a)
		end_color = Color(data.endR, data.endG, data.endB, data.endA)
		additive = data.additive
		head = data.head
		beam = data.get("beam", false)
		hits = data.get("hits", false)
		core = data.get("core", 0.0)
		jag = data.get("jag", 0.0)
		jag_time = data.get("jagTime", 50.0)
		weave = data.get("weave", 0.0)
		weave_length = data.get("weaveLength", 160.0)
		strands = int(data.get("strands", 1))
		mote_spacing = data.get("moteSpacing", 0.0)
		mote_size = data.get("moteSize", 1.0)
		flow = data.get("flow", 0.0)

	func radius_at(along: float) -> float:
		return (end_width + (width - end_width) * along) / 2.0
