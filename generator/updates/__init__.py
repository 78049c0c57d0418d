"""Changes to a pack that has shipped: more levels, or a new one in the place of an old."""
