"""How a level is made."""

from generator.batches import generate
from generator.settings import Settings

__all__ = ["Settings", "generate"]
