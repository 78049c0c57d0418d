"""Kernels: a request as a device has it, what is wrong with it, and what to change when it is not met."""
