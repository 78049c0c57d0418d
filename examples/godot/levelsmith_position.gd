# The hint rule: a player's position, less whatever is wrong in it, and the hint for it.

var answers = []
var candidates = []

var _level
var _wrong = null
var _houses = []  # Cells that may not repeat a digit: rows, columns, and then boxes or strips.


# For each cell, `entries` has a digit or 0, and `marks` its pencil marks: "" or such as "138".
func _init(level: Dictionary, entries: Array, marks: Array):
	_level = level
	_find_houses()
	for cell in range(entries.size()):
		var right = level["solution"][cell] if level.has("solution") else 0
		answers.append(right if entries[cell] == right else 0)
		if _wrong == null and entries[cell] > 0 and right > 0 and entries[cell] != right:
			_wrong = _hint("wrong-answer", cell, entries[cell])
		var digits = []
		for digit in range(1, level["digits"] + 1):
			if marks[cell].find(str(right)) < 0 or marks[cell].find(str(digit)) >= 0:
				digits.append(digit)
		candidates.append(digits)
	_cross_out()


# Its "kind" is wrong-answer, last-cell, naked-single, hidden-single, walkthrough or none.
func find_hint(tell_wrong: bool) -> Dictionary:
	if tell_wrong and _wrong != null:
		return _wrong
	if _level.has("solution"):
		for finder in ["_last_cell", "_naked_single", "_hidden_single", "_nearest_answer"]:
			var found = call(finder)
			if found != null:
				return found
	return _hint("none", -1, 0)


# Whether these digits, one for each of the group's cells, make its clue.
static func makes_clue(group: Dictionary, digits: Array) -> bool:
	var total = 0
	var product = 1
	for digit in digits:
		total += digit
		product *= digit
	match group["kind"]:
		"box":
			return true
		"product":
			return product == group["value"]
		"difference":
			return digits.max() - digits.min() == group["value"]
		"quotient":
			return digits.max() == digits.min() * group["value"]
	return total == group["value"]


func _hint(kind, cell, digit, group = -1, line = -1):
	return {"kind": kind, "cell": cell, "digit": digit, "group": group, "line": line, "moves": []}


func _find_houses():
	var size = _level["rows"] if _level["game"] == "square" else 0
	for line in range(2 * size):
		var cells = []
		for along in range(size):
			cells.append(line * size + along if line < size else along * size + line - size)
		_houses.append({"cells": cells, "line": line, "group": -1})
	for index in range(_level["groups"].size()):
		var group = _level["groups"][index]
		if group["kind"] in ["box", "strip"]:
			_houses.append({"cells": group["cells"], "line": -1, "group": index})


func _cross_out():
	var open = {}
	for house in _houses:
		for cell in _empty(house["cells"]):
			open[cell] = true
			for peer in house["cells"]:
				candidates[cell].erase(answers[peer])
	for cell in range(candidates.size()):
		if not open.has(cell):
			candidates[cell].clear()


func _empty(cells):
	var empty = []
	for cell in cells:
		if answers[cell] == 0:
			empty.append(cell)
	return empty


func _last_cell():
	for index in range(_level["groups"].size()):
		var group = _level["groups"][index]
		var empty = _empty(group["cells"])
		if empty.size() != 1 or group["kind"] == "box":
			continue
		var completing = []
		for digit in candidates[empty[0]]:
			var digits = []
			for cell in group["cells"]:
				digits.append(digit if cell == empty[0] else answers[cell])
			if makes_clue(group, digits):
				completing.append(digit)
		if completing.size() == 1:
			return _hint("last-cell", empty[0], completing[0], index)
	return null


func _naked_single():
	for cell in range(candidates.size()):
		if candidates[cell].size() == 1:
			return _hint("naked-single", cell, candidates[cell][0])
	return null


func _hidden_single():
	for house in _houses:
		for digit in range(1, _level["digits"] + 1):
			var places = []
			for cell in house["cells"]:
				if candidates[cell].has(digit):
					places.append(cell)
			if places.size() != 1:
				continue
			if _level["game"] == "square" or not _can_do_without(_level["groups"][house["group"]], digit):
				return _hint("hidden-single", places[0], digit, house["group"], house["line"])
	return null


# Whether the strip's other candidates can make up what is left of its clue.
func _can_do_without(strip, digit):
	var left = strip["value"]
	var others = []
	for cell in strip["cells"]:
		left -= answers[cell]
		for other in candidates[cell]:
			if other != digit and not others.has(other):
				others.append(other)
	return _can_add_up(others, 0, _empty(strip["cells"]).size(), left)


func _can_add_up(digits, start, count, total):
	if count == 0:
		return total == 0
	for at in range(start, digits.size()):
		if _can_add_up(digits, at + 1, count - 1, total - digits[at]):
			return true
	return false


# The walkthrough's answer with the fewest outstanding needs.
func _nearest_answer():
	var walkthrough = _level.get("walkthrough", [])
	var best = null
	for index in range(walkthrough.size()):
		var answer = _new_answer(walkthrough[index])
		if answer == null:
			continue
		var moves = [index]
		var unvisited = [index]
		while unvisited.size() > 0:
			for need in walkthrough[unvisited.pop_back()]["needs"]:
				if not moves.has(need) and _is_outstanding(walkthrough[need]):
					moves.append(need)
					unvisited.append(need)
		if best == null or moves.size() < best["moves"].size():
			moves.sort()
			best = _hint("walkthrough", answer["cell"], answer["digit"])
			best["moves"] = moves
	return best


func _new_answer(move):
	for answer in move["answers"]:
		if answers[answer["cell"]] == 0:
			return answer
	return null


func _is_outstanding(move):
	for removal in move["removals"]:
		if candidates[removal["cell"]].has(removal["digit"]):
			return true
	return _new_answer(move) != null
