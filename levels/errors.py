"""The failures that a user can cause, and so must be told about in one plain line."""


class LevelsmithError(Exception):
    """The base of every error that Levelsmith raises on purpose."""


class InputError(LevelsmithError, ValueError):
    """A bad file, level or setting. Commands exit with 2."""


class RequestError(LevelsmithError):
    """A well-formed request that could not be met. Commands exit with 1."""
