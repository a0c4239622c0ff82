from tests.integration.conftest import backend

__all__ = ["backend"]
