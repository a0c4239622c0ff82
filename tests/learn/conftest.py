import pytest

from ai.warm import warm_up


@pytest.fixture(scope="session", autouse=True)
def warm():
    warm_up()
