"""Puzzles that take one line: game IDs, addresses and Sudoku."""
