@tool
@icon("dart.svg")
class_name ArcSketchEmitter
extends Node2D
## Fires the clips of an ArcSketch export from where it is, and draws them. MIT licence.
##
## Shots fly in global coordinates, so they stay their course when the node moves, and they go when it is freed.

## A clip reached one of its events, at this global position.
signal event_fired(event: String, at: Vector2, body: ArcSketch.ArcSketchBody)
## A body of team 0 touched the target.
signal target_hit(body: ArcSketch.ArcSketchBody)
## The world took a step. This is the time to call its [code]hits[/code].
signal stepped
## Nothing is left of a shot from [method fire].
signal finished(shot: ArcSketch.ArcSketchShot)
## An edit has arrived, which later shots will have.
signal edited

enum Stepping { PROCESS, PHYSICS, MANUAL }

const ArcSketch = preload("player.gd")
const ArcSketchDrawer = preload("drawer.gd")
const ArcSketchSource = preload("source.gd")
const CONTACT_TIME := 500.0 # ms

## A JSON export, with its sheets beside it.
@export var export_file: JSON:
	set(value):
		export_file = value
		_source = ArcSketchSource.of(value) if value else null
		_start_afresh()
		notify_property_list_changed()
## What it fires. Empty is the export's first clip.
@export var clip := "":
	set(value):
		clip = value
		_show_again()
## What shots are aimed at and follow. With none, they fly the way they were drawn, turned as this node is.
@export var target: Node2D:
	set(value):
		target = value
		_target_leaps = true
## Fires when the node is ready.
@export var autofire := true
## Fires again whenever its last shot has finished.
@export var repeat := false

@export_group("Hits")
## Of the circle round the target that bodies hit.
@export_range(0, 200, 0.5, "or_greater", "suffix:px") var target_radius := 3.0
## A bullet that touches the target ends, and launches its clip for a hit. An enemy or a beam goes on, and is reported
## twice a second. When this is off, nothing ends, and a body is reported in each step that it touches.
@export var end_on_hit := true

@export_group("Playback")
## With Manual, call [method step] yourself.
@export var stepping := Stepping.PROCESS
@export_range(0, 4, 0.01, "or_greater") var speed_scale := 1.0
## In global coordinates, for bodies that live until they leave the stage. Empty is the export's.
## Setting it makes a new world.
@export var stage := Rect2():
	set(value):
		stage = value
		_start_afresh()
## Fires again and again in Godot's editor.
@export var preview := true:
	set(value):
		preview = value
		_show_again()

@export_group("Live link")
## Takes edits from the ArcSketch editor, for every node with this export. A release build never does.
@export var live_link := false
@export_range(1, 65535) var link_port := 7707

## Holds all of this node's shots. It is null without an export, and another after [member export_file] is set.
var world: ArcSketch.ArcSketchWorld

var _source: ArcSketchSource
var _library: ArcSketch.ArcSketchLibrary
var _drawer := ArcSketchDrawer.new(self)
var _shots: Array[ArcSketch.ArcSketchShot] = []
var _last_caster := Vector2.ZERO
var _last_target := Vector2.ZERO
var _target_leaps := true
var _reported := {} # by a body's id: when an enemy or a beam last touched the target


func _ready() -> void:
	set_notify_transform(true)
	if autofire and world and not Engine.is_editor_hint():
		fire()


func _process(delta: float) -> void:
	if _source:
		_take_edits()
	if Engine.is_editor_hint():
		_play_preview(delta)
	elif stepping == Stepping.PROCESS:
		step(delta * speed_scale)


func _physics_process(delta: float) -> void:
	if stepping == Stepping.PHYSICS and not Engine.is_editor_hint():
		step(delta * speed_scale)


func _draw() -> void:
	_undo_transform()
	if world:
		_drawer.draw(world, _source)
	else:
		_drawer.clear()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		_undo_transform()


func _validate_property(property: Dictionary) -> void:
	if property.name == "clip" and _library:
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(PackedStringArray(_library.clips.keys()))


func _get_configuration_warnings() -> PackedStringArray:
	var fault := _fault_with(clip)
	return PackedStringArray([fault] if fault else [])


## Fires a clip, or else [member clip], at the target. The shot follows this node and the target as they move.
## [param options] are those of the world's [code]launch[/code], and a [code]bend[/code]. Returns null on an error.
func fire(clip_name: String = clip, options: Dictionary = {}) -> ArcSketch.ArcSketchShot:
	var fault := _fault_with(clip_name)
	if fault:
		push_error("ArcSketch: %s: %s" % [name, fault])
		return null
	var chosen: String = clip_name if clip_name else _library.clips.keys()[0]
	var aim := {"caster": global_position, "target": _aim_of(chosen), "bend": options.get("bend", 1.0)}
	var shot: ArcSketch.ArcSketchShot = world.launch(chosen, aim, options.merged({"target_radius": target_radius}))
	if _shots.is_empty():
		_last_caster = global_position
	_shots.append(shot)
	return shot


## Ends every body, and fires again if [member autofire] is on.
func restart() -> void:
	_shots.clear()
	if world:
		world.clear()
		if autofire and not Engine.is_editor_hint():
			fire()


## Advances the world, and emits what happened in it.
func step(seconds: float) -> void:
	if not world:
		return
	var target_was := _follow_nodes()
	world.step(seconds * 1000.0)
	queue_redraw()
	var ended := _shots.filter(func(shot: ArcSketch.ArcSketchShot) -> bool: return shot.done)
	for shot: ArcSketch.ArcSketchShot in ended:
		_shots.erase(shot)
	if not Engine.is_editor_hint(): # where the game's scripts do not run
		_report(target_was, ended)


func _report(target_was: Vector2, ended: Array) -> void:
	var events: Array = world.events.duplicate()
	var hits: Array = world.hits(_last_target, target_radius, {"from": target_was, "team": 0}) if _has_target() else []
	for event: Dictionary in events:
		event_fired.emit(event.name, Vector2(event.x, event.y), event.body)
	for body: ArcSketch.ArcSketchBody in hits:
		if end_on_hit and not _outlives_hits(body):
			body.hit()
		elif end_on_hit:
			if absf(world.time - _reported.get(body.id, -INF)) < CONTACT_TIME:
				continue
			_reported[body.id] = world.time
		target_hit.emit(body)
	stepped.emit()
	for shot: ArcSketch.ArcSketchShot in ended:
		finished.emit(shot)
	if repeat and _shots.is_empty() and not ended.is_empty():
		fire()


## The rule of ArcSketch's Playtest: actors, beams and a first body that launches others go on, unless they have a clip
## for a hit.
func _outlives_hits(body: ArcSketch.ArcSketchBody) -> bool:
	var drawn: Dictionary = body.clip.data
	var launcher := world.body(body.parent)
	var is_actor: bool = launcher != null and launcher.clip.data.spawns.any(
			func(spawn: Dictionary) -> bool: return spawn.aim == "actor")
	var is_enemy: bool = is_actor or (body.parent == 0 and not drawn.spawns.is_empty())
	return not drawn.has("onHit") and (is_enemy or drawn.get("trail", {}).get("beam", false))


## Tells the shots where this node and the target are. Returns where the target was.
func _follow_nodes() -> Vector2:
	if global_position != _last_caster:
		_last_caster = global_position
		for shot: ArcSketch.ArcSketchShot in _shots:
			shot.move_caster(_last_caster)
	if not _has_target():
		_target_leaps = true
		return _last_target
	var target_was := target.global_position if _target_leaps else _last_target
	_last_target = target.global_position
	for shot: ArcSketch.ArcSketchShot in _shots:
		if _target_leaps:
			shot.retarget(_last_target)
		else:
			shot.move_target(_last_target)
	_target_leaps = false
	return target_was


func _has_target() -> bool:
	return is_instance_valid(target) and target.is_inside_tree()


func _aim_of(clip_name: String) -> Vector2:
	if _has_target():
		return target.global_position
	var drawn: Dictionary = _library.clip(clip_name).data
	var run := Vector2(drawn.toX - drawn.fromX, drawn.toY - drawn.fromY)
	return global_position + global_transform.orthonormalized().basis_xform(run)


func _fault_with(clip_name: String) -> String:
	if not _source:
		return "Set Export File to a JSON export from ArcSketch."
	if not _library:
		return _source.error
	if _library.clips.is_empty() or (clip_name and not _library.clips.has(clip_name)):
		return 'The export has no clip "%s".' % clip_name
	return ""


func _take_edits() -> void:
	_source.poll_file()
	if live_link and OS.is_debug_build():
		_source.poll_link(link_port)
	if _source.library == _library:
		return
	if Engine.is_editor_hint() or not world:
		_start_afresh()
		notify_property_list_changed()
	else:
		_library = _source.library
		world.set_library(_library)
	if not Engine.is_editor_hint():
		edited.emit()


func _start_afresh() -> void:
	_shots.clear()
	_reported.clear()
	_library = _source.library if _source else null
	world = _library.world({"stage": stage} if stage.has_area() else {}) if _library else null
	queue_redraw()
	update_configuration_warnings()


func _show_again() -> void:
	if Engine.is_editor_hint():
		_start_afresh()


func _play_preview(delta: float) -> void:
	if preview and _fault_with(clip).is_empty():
		if _shots.is_empty():
			fire()
		step(delta * speed_scale)


func _undo_transform() -> void:
	if global_transform.determinant() != 0.0:
		_drawer.set_transform(global_transform.affine_inverse())
