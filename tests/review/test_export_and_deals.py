import json
from random import Random

import pytest
from django.core.management import CommandError
from django.utils import timezone

from benchmarks.support.stock import stock
from games.proof import fairness
from games.proof.commands import verify
from games.review import archive
from tests.review.tampering import durak, entry, row, tampering


def exported(*options):
    status, lines = durak("export", *options)
    assert status == 0
    return [json.loads(line) for line in lines]


def test_an_export_is_the_records_in_order_without_names(vera, resigned, second_hand):
    older = stock(3)
    records = exported()
    assert [record["match"] for record in records] == [*map(str, older), resigned]
    assert records[-1] | {"players": ["Vera", "Oleg"]} == vera.get(f"/matches/{resigned}/record")
    assert "Vera" not in json.dumps(records)
    assert exported("--since", row(older[2]).get().ended_at.isoformat()) == records[2:]


def test_verify_reads_an_export_and_finds_the_damage_in_it(db, tmp_path, capsys):
    _, damaged, _ = stock(3)
    with tampering():
        entry(damaged, 4).update(by="clock")
    file = tmp_path / "matches.jsonl"
    file.write_text("\n".join(durak("export")[1]))
    assert verify.main([str(file), "--json"]) == 1
    verdicts = map(json.loads, capsys.readouterr().out.splitlines())
    assert [verdict["seq"] for verdict in verdicts] == [None, 4, None]


def test_a_match_in_play_is_not_exported_even_if_its_row_says_it_ended(second_hand):
    row(second_hand).update(status="finished", ended_at=timezone.now())
    assert exported() == []


def test_a_wrecked_match_is_named_and_the_rest_are_read(db, capsys):
    wrecked, _ = stock(2)
    with tampering():
        row(wrecked).update(header="{}")
    status, lines = durak("export")
    assert (status, len(lines)) == (1, 1)
    assert durak("deals")[1][0] == "Deals: 1"
    assert capsys.readouterr().err.count(f"{wrecked}: left out") == 2


def test_stored_deals_are_those_dealt_and_never_a_hand_in_play(vera, oleg, second_hand):
    def deals():
        return archive.ended_deals(row(second_hand).values().get())

    assert len(deals()) == json.loads(durak("deals", "--json")[1][0])["deals"] == 1
    room = {"id": vera.view(second_hand)["room_id"]}
    for person in (vera, oleg):
        person.ready(room, abandon=second_hand)
    assert durak("deals")[1][0] == "Deals: 2"  # the abandoned hand, but not the new match's
    for deal, seq in zip(deals(), (1, 3), strict=True):
        dealt = vera.get(f"/matches/{second_hand}/replay?at={seq}")
        assert (deal.deck[13:], deal.dealer) == (dealt["talon"][:-1], dealt["hand"]["dealer"])


@pytest.mark.parametrize("biased", [False, True])
def test_fresh_deals_are_flagged_only_if_the_shuffle_is_biased(monkeypatch, biased):
    rng, shuffle = Random(5), fairness.shuffled_deck

    def seeded(secret, entropy, size):
        deck = shuffle(rng.randbytes(32).hex(), entropy, size)
        return sorted(deck, key=lambda card: card != "AS") if biased else deck

    monkeypatch.setattr(fairness, "shuffled_deck", seeded)
    monkeypatch.setattr(fairness, "first_dealer", lambda secret, entropy: rng.randrange(3))
    status, lines = durak("deals", "--fresh", "600", "--seats", "3", "--deck", "52")
    text = "\n".join(lines)
    assert (status, "SUSPECT" in text) == (biased, biased)
    assert "seat 2" in text and "52 cards" in text


@pytest.mark.parametrize(
    "options", ["--fresh 0", "--fresh 9 --seats 7", "--fresh 9 --seats 5 --deck 24", "--deck 52"]
)
def test_bad_options_for_deals_are_refused(options):
    with pytest.raises(CommandError):
        durak("deals", *options.split())
