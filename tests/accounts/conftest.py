import pytest

from tests.accounts.signing_in import CREDENTIALS


@pytest.fixture
def member(vera):
    """Vera, made permanent."""
    vera.post("/me/credentials", CREDENTIALS)
    return vera
