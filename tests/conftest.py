import os

from hypothesis import settings

# Kernels check no bounds unless asked. Commands that the tests start inherit this too.
os.environ.setdefault("LEVELSMITH_CHECK_BOUNDS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
