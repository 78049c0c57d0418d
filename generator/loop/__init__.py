"""Kernels: the loop that both games' makers run in."""
