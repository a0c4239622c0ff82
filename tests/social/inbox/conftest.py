from contextlib import ExitStack

import pytest

from tests.support.sockets import InboxSocket


@pytest.fixture
def node(unswept_node):
    return unswept_node


@pytest.fixture
def inbox_of(far_node):
    with ExitStack() as sockets:
        yield lambda person, on=far_node: sockets.enter_context(InboxSocket(on)).hello(person.token)
