"""Levelsmith: proven, rated levels for number puzzles."""
