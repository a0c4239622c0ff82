import pytest

from tests.support.api import App, start_match


@pytest.fixture
def stranger(db):
    return App()


@pytest.fixture
def resigned(vera, oleg):
    """The id of a duel that Oleg gave up after three moves."""
    match_id = start_match(vera, oleg)["match_id"]
    for _ in range(3):
        mover = (vera, oleg)[vera.view(match_id)["hand"]["turn"]]
        mover.move(mover.view(match_id))
    oleg.resign(match_id)
    return match_id


@pytest.fixture
def second_hand(vera, oleg):
    """The id of a match whose first hand is entries 1 and 2, and whose second was just dealt."""
    match_id = start_match(vera, oleg, rules={"penalty_limit": 2})["match_id"]
    oleg.resign(match_id)
    vera.move(vera.view(match_id), type="deal")
    return match_id
