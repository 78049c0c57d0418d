"""How a Kakuro is made. docs/kakuro.md walks through it."""
