"""Levels drawn: as text for the terminal, and as PNG, SVG and PDF."""
