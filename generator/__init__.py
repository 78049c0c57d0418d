"""How a level is made."""
