"""The player's aids: the table of combinations, and Kakuro's simple filter."""
