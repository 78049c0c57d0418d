"""Turns the moves that the kernels find into evidence and sentences."""
