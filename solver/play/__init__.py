"""Kernels: choosing, making and retracing moves."""
