"""Outside programs that judge our work. Without one its tests are skipped, except in CI."""

import os

import pytest


def needs(found, reason):
    """Call in a test or fixture. Returns `found` if it is truthy; else skips, or fails when CI=true."""
    if found:
        return found
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(f"CI must not skip this: {reason}", pytrace=False)
    pytest.skip(reason)
