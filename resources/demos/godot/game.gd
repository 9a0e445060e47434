extends Node2D
## A shooter on the example stage. Health and damage come from each clip's data.

const ArcSketch = preload("res://addons/arcsketch/player.gd")
const HERO_TEAM := 1 # the stage is team 0
const SPEED := 320.0 # px/s
const BOMB_DAMAGE := 10.0

var health := 100.0
var bombs := 3
var kills := 0
var fires_at := 0.0 # these two are times of the world, in ms
var safe_until := 0.0
var enemies: Dictionary[ArcSketch.ArcSketchBody, float] = {} # and their health

@onready var hero: ArcSketchEmitter = $Hero # plays the clip "hero", which follows the node
@onready var stage: ArcSketchEmitter = $Stage
@onready var status: Label = $Status
@onready var ending: Control = $Ending

func _process(delta: float) -> void:
	var move := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * SPEED * delta
	hero.position = (hero.position + move).clamp(Vector2.ZERO, get_viewport_rect().size)
	hero.modulate.a = 0.4 if stage.world.time < safe_until else 1.0
	if Input.is_key_pressed(KEY_Z) and stage.world.time >= fires_at and hero.visible:
		fires_at = stage.world.time + 60.0
		launch("hero-shot", hero.position)
	status.text = "Health %d   Bombs %d   Kills %d" % [health, bombs, kills]

func _unhandled_key_input(event: InputEvent) -> void:
	var key: InputEventKey = event
	if key.keycode == KEY_R and key.is_released():
		get_tree().reload_current_scene()
	elif key.keycode == KEY_X and key.pressed and not key.echo and bombs > 0 and hero.visible:
		bombs -= 1
		for body: ArcSketch.ArcSketchBody in stage.world.bodies.duplicate():
			if enemies.has(body):
				enemies[body] -= BOMB_DAMAGE
			elif body.shot.team != HERO_TEAM:
				body.remove()

func _on_stepped() -> void:
	for body: ArcSketch.ArcSketchBody in stage.world.spawned:
		if body.data.has("health"):
			enemies[body] = body.data.health
	for enemy: ArcSketch.ArcSketchBody in enemies.keys():
		if not enemy.alive():
			enemies.erase(enemy)
			continue
		for bullet: ArcSketch.ArcSketchBody in stage.world.hits(enemy.position(), enemy.radius(), {"team": HERO_TEAM}):
			enemies[enemy] -= bullet.data.damage
			bullet.hit()
		if enemies[enemy] <= 0.0:
			kills += 1
			var is_boss := enemy.clip.name.begins_with("boss")
			launch("boss-explodes" if is_boss else "blast", enemy.position())
			enemy.kill()
			if is_boss:
				enemy.shot.kill() # the whole stage, or the next phase would bring the boss back

func _on_target_hit(body: ArcSketch.ArcSketchBody) -> void:
	if not body.data.has("health"):
		body.hit()
	if stage.world.time >= safe_until and not ending.visible:
		safe_until = stage.world.time + 1000.0
		health = maxf(health - body.data.damage, 0.0)
		if health == 0.0:
			show_ending("Game over")
			launch("blast", hero.position)
			hero.hide()
			stage.target = null

func show_ending(title: String) -> void:
	if not ending.visible:
		($Ending/Title as Label).text = title
		ending.show()

func launch(clip: String, from: Vector2) -> void:
	stage.world.launch(clip, {"caster": from, "target": from + Vector2.UP}, {"team": HERO_TEAM})
