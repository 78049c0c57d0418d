# Checks the hint rule against the published vectors. With pack.json and hints.json beside it:
#     godot --headless --script check_vectors.gd
extends SceneTree

const LevelsmithPack = preload("levelsmith_pack.gd")
const LevelsmithPosition = preload("levelsmith_position.gd")


func _initialize():
	var levels = LevelsmithPack.load_levels("res://pack.json")
	var vectors = LevelsmithPack.read_json("res://hints.json")["vectors"]
	var right = 0
	for index in range(vectors.size()):
		var vector = vectors[index]
		var player = LevelsmithPosition.new(levels[vector["level"]], vector["entries"], vector["marks"])
		var hint = player.find_hint(vector["tell_wrong"])
		if _same(hint, vector["hint"]):
			right += 1
		else:
			print("vector %d: got %s" % [index, str(hint)])
	print("%d of %d hints are right" % [right, vectors.size()])
	quit(0 if right == vectors.size() else 1)


# Godot 3 compares dictionaries by identity.
func _same(hint, expected):
	for key in expected:
		if hint[key] != expected[key]:
			return false
	return true
