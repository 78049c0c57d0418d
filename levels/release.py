"""The numbers that a pack records about the program that wrote it."""

RELEASE = "0.1.0"
FORMAT_VERSION = 1
SCORING = 1  # Raise it whenever some level would score differently.
