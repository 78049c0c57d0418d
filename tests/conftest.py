import os

from hypothesis import settings

# Only the native engine can check bounds. Commands that the tests start inherit both.
os.environ.setdefault("LEVELSMITH_ENGINE", "native")
os.environ.setdefault("LEVELSMITH_CHECK_BOUNDS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
