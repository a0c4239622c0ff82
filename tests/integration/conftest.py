import pytest

from tests.integration.backend import Backend, new_key


@pytest.fixture
def backend(db):
    return Backend(token=new_key())
