"""Fitting the effort model to the times that people took."""
