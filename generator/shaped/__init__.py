"""Levels in a designer's outlines. The groups are fixed, so it is the digits that are steered."""
