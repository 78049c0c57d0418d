"""Makes levels of the square game."""
