"""One file a family of techniques. Each is a kernel that takes the board and a place."""
