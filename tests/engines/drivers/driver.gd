# Follows script.txt with the GDScript player; see conformance_set.js.
extends SceneTree

const ArcSketch = preload("res://arcsketch.gd")

var library
var shot
var animator
var pose = ArcSketch.Pose.new()
var lines = PoolStringArray()


func _init():
	var file = File.new()
	file.open("res://shots.json", File.READ)
	library = ArcSketch.Library.new(parse_json(file.get_as_text()))
	file.open("res://script.txt", File.READ)
	for line in file.get_as_text().split("\n", false):
		var words = []
		for word in line.split(" "):
			words.append(parse_json(word) if word.is_valid_float() else word)  # float() would round to 32 bits
		call("do_" + words.pop_front(), words)
	file.open("res://godot.txt", File.WRITE)
	file.store_string(lines.join("\n"))
	file.close()
	quit()


func say(words):
	lines.append(PoolStringArray(words).join(" "))


func spell(p):
	return [p.x, p.y, p.angle, p.size, p.alpha, p.r, p.g, p.b]


func do_launch(w):
	var aim = {"caster": Vector2(w[1], w[2]), "target": Vector2(w[3], w[4]), "bend": w[5]} if w.size() > 1 else {}
	shot = library.launch(w[0], aim)
	say(["launch", w[0]])


func do_target(w):
	shot.move_target(Vector2(w[0], w[1]))


func do_remove(_w):
	if shot.bodies.size() > 0:
		shot.bodies[0].remove()


func do_step(w):
	shot.step(w[0])
	say(["step", shot.spawned.size(), int(shot.done)])
	for event in shot.events:
		say(["event", event.name, event.body.clip.name, event.time, event.x, event.y])
	for body in shot.bodies:
		say(["body", body.clip.name] + spell(body.sample(pose)) + [body.age(), body.side, body.number, body.frame()])


func do_animator(_w):
	animator = ArcSketch.Animator.new(library)


func do_play(w):
	var options = {"speed": w[0], "fade": w[1], "restart": w[2] == 1}
	var parts = []
	for i in range(3, w.size(), 2):
		parts.append({"clip": w[i], "weight": w[i + 1]})
	if parts.size() == 1:
		animator.play(w[3], options)
	else:
		animator.play_blend(parts, options)


func do_weight(w):
	animator.set_weight(w[0], w[1])


func do_advance(w):
	var finished = animator.advance(w[0])
	for name in animator.events:
		say(["event", name])
	for spawn in animator.spawns:
		say(["spawn", spawn.clip])
	say(["pose"] + spell(animator.sample(pose)) + [int(finished)])


func do_stall(_w):
	for dt in [NAN, INF, -5.0]:
		do_step([dt])
		do_advance([dt])
