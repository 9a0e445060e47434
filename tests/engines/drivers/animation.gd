# Plays shot.tres in an AnimationPlayer, in steps of 20 ms, and notes the poses and events as JSON.
extends SceneTree


class Stage:
	extends Node
	var events = []

	func arcsketch_event(event):
		events.append(event)


func _initialize():
	var stage = Stage.new()
	var body = Node2D.new()
	var player = AnimationPlayer.new()
	var animation = load("res://shot.tres")
	body.name = "Body"
	stage.add_child(body)
	stage.add_child(player)
	root.add_child(stage)
	player.method_call_mode = AnimationPlayer.ANIMATION_METHOD_CALL_IMMEDIATE
	player.playback_process_mode = AnimationPlayer.ANIMATION_PROCESS_MANUAL
	player.add_animation("shot", animation)
	call_deferred("play", stage, body, player)


func play(stage, body, player):
	var poses = []
	player.play("shot")
	for t in range(20, 1600, 20):
		player.advance(0.02)
		poses.append({
			"t": t, "x": body.position.x, "y": body.position.y, "angle": body.rotation_degrees,
			"size": body.scale.x, "alpha": body.modulate.a,
		})
	var file = File.new()
	file.open("res://godot.txt", File.WRITE)
	var name = player.get_animation("shot").resource_name
	file.store_string(to_json({"name": name, "events": stage.events, "poses": poses}))
	file.close()
	quit()
