"""How a player thinks."""
