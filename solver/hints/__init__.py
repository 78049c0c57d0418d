"""Moves as a player is told them."""
