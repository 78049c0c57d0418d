"""Kernels: the board, and how a level gets onto it."""
