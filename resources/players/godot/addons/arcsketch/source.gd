@tool
extends RefCounted
## An export's library, sheets and live link. All the nodes that name the export share one.

const ArcSketch = preload("player.gd")
const ArcSketchLiveLink = preload("link.gd")

static var _in_use := {} # weak references, by the id of the export

## Null until there is an export that the player takes.
var library: ArcSketch.ArcSketchLibrary
## Why the player refused the last one, if it did.
var error := ""
## Null until [method poll_link] is called.
var link: ArcSketchLiveLink
var dart: Texture2D

var _file: JSON
var _file_data: Variant
var _images := {} # the file's sheets, by their sprites' names
var _sheets := {}
var _polled_frame := -1


static func of(file: JSON) -> RefCounted:
	var known: WeakRef = _in_use.get(file.get_instance_id())
	var source: RefCounted = known.get_ref() if known else null
	if not source:
		source = new(file)
		_in_use[file.get_instance_id()] = weakref(source)
	return source


func _init(file: JSON) -> void:
	_file = file
	var script: Script = get_script()
	dart = _load_sheet(script.resource_path.get_base_dir().path_join("dart.svg"))
	_read_file()


## Godot's editor reloads a file in place when it is exported again.
func poll_file() -> void:
	if not is_same(_file.data, _file_data):
		_read_file()


func poll_link(port: int) -> void:
	if not link:
		link = ArcSketchLiveLink.new(port)
		link.clips_received.connect(_take)
	if _polled_frame != Engine.get_process_frames():
		_polled_frame = Engine.get_process_frames()
		link.port = port
		link.poll()


## A live edit may name no sheet, or that of another export, so the file's own comes first.
func sheet_of(sprite: Dictionary) -> Texture2D:
	var image: String = _images.get(sprite.name, sprite.image)
	if not _sheets.has(image):
		_sheets[image] = _load_sheet(_file.resource_path.get_base_dir().path_join(image))
	return _sheets[image]


func _read_file() -> void:
	_file_data = _file.data
	_take(_file_data if _file_data is Dictionary else {})
	if error.is_empty():
		_sheets.clear()
		for sprite: Dictionary in library.sprites.values():
			_images[sprite.name] = sprite.image
			sheet_of(sprite) # now, and not in the middle of a fight


func _take(data: Dictionary) -> void:
	var loaded: ArcSketch.ArcSketchLibrary = ArcSketch.new_library(data)
	error = loaded.error
	if error.is_empty():
		library = loaded


## An exported game holds only the imported texture. A file that Godot has not imported is read as it is.
static func _load_sheet(path: String) -> Texture2D:
	if ResourceLoader.exists(path, "Texture2D"):
		return load(path)
	var image := Image.load_from_file(ProjectSettings.globalize_path(path)) if FileAccess.file_exists(path) else null
	if not image:
		push_warning('ArcSketch: the sheet "%s" is missing, so its sprite is magenta.' % path)
		image = Image.create(1, 1, false, Image.FORMAT_RGB8)
		image.fill(Color.MAGENTA)
	return ImageTexture.create_from_image(image)
