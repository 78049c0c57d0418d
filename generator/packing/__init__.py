"""A finished level as a pack has it: its id, and the order and colours of its groups."""
