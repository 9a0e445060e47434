# Plays the demo by its keys, at a fixed 60 frames a second.
extends "story.gd"

var game


func play():
	change_scene_to_file("res://game.tscn")
	await frames(2)
	game = current_scene
	note("start")
	await hold(KEY_UP, 15)
	while game.stage.world.time < 10500:
		await frames(1)
	await hold(KEY_LEFT, 57) # to where the first gunship comes down

	notes.shots_to_kill = 0
	press(KEY_Z)
	while game.kills == 0:
		await frames(1)
		notes.shots_to_kill += landed()
	press(KEY_Z, false)
	await frames(1)
	notes.shots_to_kill += landed()
	await frames(10)
	note("fired")
	await screenshot("fired")

	while bullets() < 40:
		await frames(1)
	note("before_bomb")
	await screenshot("before_bomb")
	await tap(KEY_X)
	note("after_bomb")
	await screenshot("after_bomb")

	notes.wounds = []
	while not game.ending.visible:
		var health = game.health
		await frames(1)
		if game.health != health:
			notes.wounds.append(health - game.health)
	await frames(10)
	note("end")
	await screenshot("end")

	await tap(KEY_R)
	await frames(2)
	game = current_scene
	note("again")
	await beat_the_boss()


func beat_the_boss():
	game.safe_until = INF
	while game.stage.world.time < 26100:
		await frames(1)
	note("boss")
	await screenshot("boss")
	press(KEY_Z)
	while not game.ending.visible:
		for enemy in game.enemies:
			game.hero.position = enemy.position() + Vector2(0, 70)
		await frames(1)
	notes.won_at = game.stage.world.time
	note("won")
	await screenshot("won")


func hold(key, count):
	press(key)
	await frames(count)
	press(key, false)


func landed():
	return game.stage.world.ended.filter(func(body): return body.clip.name == "hero-shot" and body.was_hit()).size()


func bullets():
	return game.stage.world.bodies.filter(func(body): return body.shot.team == 0 and not body.data.has("health")).size()


func note(moment):
	notes[moment] = {
		"hero": pair(game.hero.position), "health": game.health, "kills": game.kills, "bombs": game.bombs,
		"bullets": bullets(), "status": game.status.text, "ship": places_in(game.hero.world),
		"banner": game.get_node("Ending/Title").text if game.ending.visible else null,
		"enemies": game.enemies.keys().map(func(enemy): return [enemy.clip.name, game.enemies[enemy]])
	}
