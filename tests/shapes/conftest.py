from tests.solving.conftest import run

__all__ = ["run"]
