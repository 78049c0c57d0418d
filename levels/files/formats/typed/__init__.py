"""Puzzles that take several lines: grids and lists, ours and those of other programs."""
