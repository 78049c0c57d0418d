"""What a solve costs a player, and the weights that price it."""
