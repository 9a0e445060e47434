# Uses the emitter as a game would. "bolt" flies at 400 px/s to its target, with the event "half" on the way.
extends "story.gd"


func play():
	signals()
	hits()
	following()
	without_target()
	await stepping()
	await snippets()


func record(emitter):
	var heard = []
	emitter.event_fired.connect(func(event, at, body): heard.append([event, pair(at), body.clip.name]))
	emitter.target_hit.connect(func(body): heard.append(["hit", body.data.damage, body.alive()]))
	emitter.finished.connect(func(shot): heard.append(["finished", shot.id]))
	return heard


func steps(emitter, count, seconds = 0.1):
	for step in count:
		emitter.step(seconds)


func signals():
	var emitter = add_emitter({"position": Vector2(100, 50), "target": add_node(Vector2(100, 450)), "autofire": true})
	notes.signals = record(emitter)
	steps(emitter, 30)
	emitter = add_emitter({"target": add_node(Vector2(400, 0)), "autofire": true, "repeat": true})
	notes.repeats = record(emitter)
	steps(emitter, 27)


func hits():
	var target = add_node(Vector2(400, 0))
	var emitter = add_emitter({"target": target, "target_radius": 100, "end_on_hit": false, "autofire": true})
	notes.touches = record(emitter)
	emitter.fire("bolt", {"team": 1})
	steps(emitter, 9)

	# The target runs through the bolt between two steps, and is near it at neither.
	emitter = add_emitter({"target": target, "autofire": true})
	target.position = Vector2(100, -300)
	emitter.step(0.25)
	notes.swept = record(emitter)
	target.position = Vector2(100, 300)
	emitter.step(0.01)

	emitter = add_emitter({"target": add_node(Vector2(0, 300)), "clip": "seeker", "autofire": true})
	notes.steered = record(emitter)
	steps(emitter, 60)

	emitter = add_emitter({"target": add_node(Vector2(0, 0)), "clip": "ambush", "autofire": true})
	notes.rammed = record(emitter)
	steps(emitter, 8)
	notes.enemies_left = emitter.world.bodies.size()

	notes.after_touching = ["gunner", "shell"].map(func(clip):
		var lone = add_emitter({"target": add_node(Vector2(400, 0)), "clip": clip, "autofire": true})
		steps(lone, 33, 0.033)
		return lone.world.bodies.map(func(body): return body.clip.name))


func following():
	var target = add_node(Vector2(400, 0))
	var emitter = add_emitter({"target": target, "clip": "homer", "autofire": true})
	emitter.step(0)
	target.position.y = 200
	emitter.step(0.5)
	notes.homing = places_in(emitter.world)
	emitter.target = add_node(Vector2(400, -600))
	emitter.step(0)
	notes.retargeted = places_in(emitter.world)
	emitter.target.free()
	emitter.step(0.5)
	notes.landed = places_in(emitter.world)

	emitter = add_emitter({"clip": "burst", "autofire": true})
	emitter.step(0.1)
	emitter.position.y = 80
	emitter.step(0.2)
	notes.moved = places_in(emitter.world)
	emitter.restart()
	emitter.step(0.1)
	notes.restarted = places_in(emitter.world)


func without_target():
	var emitter = add_emitter({"position": Vector2(10, 20), "rotation": PI / 2, "scale": Vector2(3, 3)})
	emitter.fire()
	emitter.step(0.25)
	notes.turned = places_in(emitter.world)
	notes.on_stage = [Rect2(), Rect2(5000, 0, 1000, 100)].map(func(stage):
		var far = add_emitter({"position": Vector2(5000, 50), "clip": "stray", "stage": stage, "autofire": true})
		far.step(2)
		return places_in(far.world))


func stepping():
	var emitters = [0, 1, 2].map(func(mode): return add_emitter({"stepping": mode, "speed_scale": 0.5}))
	await frames(60)
	notes.times = emitters.map(func(emitter): return emitter.world.time)


func snippets():
	var game = load("res://snippet0.gd").new()
	var emitter = add_emitter({"name": "ArcSketchEmitter", "target": add_node(Vector2(400, 0))})
	emitter.reparent(game, false)
	root.add_child(game)
	await tap(KEY_SPACE)
	await tap(KEY_SPACE)
	steps(emitter, 12)
	notes.health = game.health

	var gun = load("res://snippet1.gd").new()
	var enemy = add_node(Vector2(0, 300))
	gun.autofire = false
	gun.export_file = load("res://shots.json")
	root.add_child(gun)
	notes.damage = 0
	gun.stepped.connect(func(): notes.damage += gun.damage_to(enemy))
	gun.shoot(Vector2.ZERO, enemy.position)
	steps(gun, 12)
