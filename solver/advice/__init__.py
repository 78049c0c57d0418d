"""Kernels: a whole hint, as one record in the level's own orientation. Python and every SDK only read it."""
