from uuid import UUID, uuid4

import pytest

from accounts.models import Player, Token
from accounts.prepared import Select, SelectMany

pytestmark = pytest.mark.postgresql


def test_constants_and_arguments_mix_in_any_order(vera, oleg):
    named = Select(
        lambda label, player_id: (
            Token.objects.filter(player__name__startswith="V")
            .filter(player=player_id)
            .filter(player__ban_reason="", label=label)
            .values_list("player__name")
        )
    )
    assert [list(row) for row in named.rows("", UUID(vera.id))] == [["Vera"]]
    assert named.rows("", vera.id) == named.rows("", UUID(vera.id))
    assert named.rows("", UUID(oleg.id)) == named.rows("tablet", UUID(vera.id)) == []


def test_a_list_of_keys_goes_with_constants(vera, oleg):
    named = SelectMany(lambda ids: Player.objects.filter(name="Oleg", pk__in=ids).values_list("id"))
    for keys in ([UUID(oleg.id)], [UUID(vera.id), uuid4(), UUID(oleg.id)]):
        assert [list(row) for row in named.rows(keys)] == [[UUID(oleg.id)]]


def test_a_query_may_have_only_constants(vera, oleg):
    named = Select(lambda: Player.objects.filter(name="Vera", ban_reason="").values_list("id"))
    assert [row[0] for row in named.rows()] == [UUID(vera.id)]
