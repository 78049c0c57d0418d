# Reads a Levelsmith pack. Copy this file and levelsmith_position.gd into your project; docs/engines.md
# explains them. Both keep to the GDScript that Godot 3 and Godot 4 share.


# The pack's levels, as dictionaries, or none if the file is not a pack. Cells are numbered row by row from 0.
static func load_levels(path: String) -> Array:
	var pack = read_json(path)
	if typeof(pack) != TYPE_DICTIONARY or pack.get("format") != "levelsmith-pack" or pack.get("version") != 1:
		push_error(path + " is not a version 1 Levelsmith pack")
		return []
	return pack["levels"]


static func read_json(path: String):
	if Engine.get_version_info()["major"] >= 4:
		var resource = load(path)
		return with_integers(resource.get("data")) if resource else null
	# Godot 3's classes are reached by name, so that Godot 4 can compile this file.
	var file = ClassDB.call("instance", "_File")
	if file.open(path, 1) != OK:
		return null
	return with_integers(Engine.get_singleton("JSON").call("parse", file.get_as_text()).result)


# Godot reads every JSON number as a float, and [1.0].has(1) is false. A pack holds only integers.
static func with_integers(value):
	match typeof(value):
		TYPE_ARRAY:
			var items = []
			for item in value:
				items.append(with_integers(item))
			return items
		TYPE_DICTIONARY:
			var fields = {}
			for key in value:
				fields[key] = with_integers(value[key])
			return fields
	return int(value) if value is float else value
