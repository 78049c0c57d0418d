"""Sweeps of generator settings, and their reports. docs/tuning.md is the manual."""
