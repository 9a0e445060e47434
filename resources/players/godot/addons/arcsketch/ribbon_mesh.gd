@tool
extends RefCounted
## Ribbons as ribbon.gdshader takes them: a quad for each piece of a strip, and tables of the points and the pieces.

const ArcSketch = preload("player.gd")

const _TABLE_WIDTH := 1024
const _FEWEST_SEGMENTS := 8 # of a piece

## Four to a quad.
var corners := PackedVector2Array()
var uvs := PackedVector2Array()
## Neighbouring quads that blend alike: [code]first[/code], [code]count[/code] and [code]additive[/code].
var batches: Array[Dictionary] = []
## By the names of the shader's uniforms.
var tables := {
	&"places": ImageTexture.new(),
	&"radii": ImageTexture.new(),
	&"colours": ImageTexture.new(),
	&"pieces": ImageTexture.new(),
}

var _pieces := PackedColorArray()
var _piece_count := 0


func fill(ribbons: ArcSketch.ArcSketchRibbons) -> void:
	corners.clear()
	uvs.clear()
	batches.clear()
	_pieces.clear()
	_piece_count = 0
	if ribbons.strips.is_empty():
		return
	var places: PackedVector2Array = ribbons.points
	var radii := PackedFloat32Array(ribbons.radii)
	for strip: Dictionary in ribbons.strips:
		if batches.is_empty() or batches[-1].additive != strip.additive:
			batches.append({"first": _piece_count, "count": 0, "additive": strip.additive})
		_add_strip(places, radii, strip.first, strip.count)
		batches[-1].count = _piece_count - batches[-1].first
	_upload(&"places", places.to_byte_array(), Image.FORMAT_RGF, 8)
	_upload(&"radii", radii.to_byte_array(), Image.FORMAT_RF, 4)
	_upload(&"colours", ribbons.colors.to_byte_array(), Image.FORMAT_RGBAF, 16)
	_upload(&"pieces", _pieces.to_byte_array(), Image.FORMAT_RGBAF, 16)


func _add_strip(places: PackedVector2Array, radii: PackedFloat32Array, first: int, count: int) -> void:
	# A pixel tests every piece's box, then the segments in some. That is least work with as many segments as pieces.
	var segments := maxi(_FEWEST_SEGMENTS, ceili(sqrt(count)))
	var last := first + count - 1
	var first_piece := _piece_count
	var last_piece := first_piece + ceili(float(count - 1) / segments) - 1
	for from: int in range(first, last, segments):
		var to := mini(from + segments, last)
		var box := Rect2(places[from], Vector2.ZERO)
		var widest := 0.0
		for point: int in range(from, to + 1):
			box = box.expand(places[point])
			widest = maxf(widest, absf(radii[point]))
		_add_piece(box.grow(widest), Color(from, to, first_piece, last_piece))


func _add_piece(box: Rect2, indices: Color) -> void:
	_piece_count += 1
	_pieces.append(Color(box.position.x, box.position.y, box.end.x, box.end.y))
	_pieces.append(indices)
	for way: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]:
		corners.append(box.get_center() + way * box.size / 2.0)
		uvs.append(way * _piece_count)


## A table only grows, so that most frames reuse its memory.
func _upload(name: StringName, bytes: PackedByteArray, format: Image.Format, texel_bytes: int) -> void:
	var table: ImageTexture = tables[name]
	var row_bytes := _TABLE_WIDTH * texel_bytes
	var rows := maxi(table.get_height(), nearest_po2(ceili(float(bytes.size() + 1) / row_bytes)))
	bytes.resize(rows * row_bytes)
	var image := Image.create_from_data(_TABLE_WIDTH, rows, false, format, bytes)
	if rows == table.get_height():
		table.update(image)
	else:
		table.set_image(image)
