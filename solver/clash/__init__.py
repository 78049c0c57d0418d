"""What is wrong with a level: the clues that cannot hold together, or the cells that they leave open."""

from solver.clash.naming import Clash, find_clash

__all__ = ["Clash", "find_clash"]
