"""A whole game's progression, from a plan. docs/campaigns.md is the manual."""
