import pytest

from tests.integration.backend import Backend, new_key
from tests.staff.conftest import moderator, superuser

__all__ = ["moderator", "superuser"]


@pytest.fixture
def backend(db):
    return Backend(token=new_key())
