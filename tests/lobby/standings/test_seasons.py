from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from accounts.models import Player
from games.lobby.ratings.models import Rating
from games.lobby.standings import rungs, seasons
from games.lobby.standings.models import Board, Standing
from games.lobby.standings.tasks import close_seasons
from tests.lobby.ratings.scenes import duel
from tests.lobby.tournaments.scenes import events, trophies, work
from tests.support.api import start_match
from tests.support.queues import play_bouts, quick_match

pytestmark = pytest.mark.postgresql


def board(caller, season="current"):
    rows = caller.get(f"/leaderboards/duel?season={season}")["results"]
    return [(row["rank"], row["player"]["name"], row["points"], row["matches"]) for row in rows]


def month():
    return f"{timezone.now():%Y-%m}"


def until_midnight(later, seconds):
    later(seconds=(seasons.end_of(month()) - timezone.now()).total_seconds() + seconds)


def test_only_rated_matches_that_were_played_earn_points(vera, oleg, backend):
    duel(vera, oleg)
    duel(oleg, vera, bouts=2)
    vera.resign(play_bouts(start_match(vera, oleg)["match_id"]))
    work()
    assert board(vera) == board(backend, month()) == [(1, "Vera", 2, 2), (2, "Oleg", 0, 1)]
    assert board(vera, "2020-01") == []
    [rating] = backend.get(f"/players/{vera.id}")["ratings"]
    assert (
        backend.get("/leaderboards/duel?season=current")["results"][0]["rating"] == rating["rating"]
    )


def test_a_season_closes_once_with_all_that_ended_before_midnight(vera, oleg, backend, later):
    past = month()
    duel(oleg, vera)
    work()
    until_midnight(later, -1)
    duel(vera, oleg)
    duel(vera, oleg)
    later(days=3)  # with no worker
    close_seasons()
    assert events(backend, "season.ended") == []
    duel(oleg, vera)
    work()
    work()
    assert board(vera, past) == [(1, "Vera", 4, 3), (2, "Oleg", 2, 3)]
    assert board(vera) == [(1, "Oleg", 2, 1), (2, "Vera", 0, 1)]
    [ended] = events(backend, "season.ended")
    assert (ended["queue"], ended["season"]) == ("duel", past)
    assert [row["player_id"] for row in ended["standings"]] == [vera.id, oleg.id]
    assert events(backend, "season.corrected") == []
    in_russian = vera.call("GET", f"/players/{vera.id}", headers={"Accept-Language": "ru"})
    [trophy] = in_russian.body["trophies"]
    assert (trophy["title"], trophy["rank"]) == (f"Дуэль, Март {past[:4]}", 1)
    assert trophy["at"].startswith(f"{month()}-01T00:00:00")


def test_a_match_belongs_to_the_month_in_which_it_ends(vera, oleg, later):
    past = month()
    until_midnight(later, -1)
    match_id = play_bouts(quick_match(vera, oleg)[0]["match_id"])
    later(seconds=1)
    oleg.resign(match_id)
    work()
    assert (board(vera, past), board(vera)[0]) == ([], (1, "Vera", 2, 1))


def test_a_void_corrects_a_season_that_has_closed(vera, oleg, backend, later):
    match_id, past = duel(vera, oleg), month()
    later(days=30)
    work()
    assert trophies(vera) == [("season", 1)]
    backend.post(f"/matches/{match_id}/void", {"reason": "A program"})
    assert trophies(vera) == board(vera, past) == []
    assert [each["standings"] for each in events(backend, "season.corrected")] == [[]]


def test_fresh_accounts_can_feed_only_so_much(vera, oleg, guest, monkeypatch):
    monkeypatch.setattr("games.lobby.standings.boards.MOST_UNPROVEN", 4)
    for _ in range(3):
        duel(vera, guest())
    Rating.objects.create(player_id=oleg.id, queue_id="duel", matches=5, opponents=4)
    duel(vera, oleg)
    work()
    assert board(vera)[0] == (1, "Vera", 6, 4)


def test_a_win_past_that_limit_does_not_lose_a_tie(vera, oleg, guest, later, monkeypatch):
    monkeypatch.setattr("games.lobby.standings.boards.MOST_UNPROVEN", 2)
    for winner in (vera, oleg, vera):
        later(seconds=1)
        duel(winner, guest())
    work()
    assert board(vera)[:2] == [(1, "Vera", 2, 2), (2, "Oleg", 2, 1)]


def test_a_month_is_read_as_people_type_it(vera, oleg):
    duel(vera, oleg)
    work()
    year = timezone.now().year
    for typed in (f"{year}-3", f"{year}/03", f"%20{year}%E2%80%9303%20", "Current"):
        assert len(board(vera, typed)) == 2
    for typed in (f"{year}-13", f"03-{year}", "last", f"{year}-03&cursor=1_1"):
        assert vera.call("GET", f"/leaderboards/duel?season={typed}").status == 400
    assert vera.call("GET", "/leaderboards/chess?season=current").status == 404


def test_every_page_and_every_window_has_the_true_ranks(vera, monkeypatch):
    monkeypatch.setattr("api_schema.pages.PAGE_SIZE", 4)
    random, now = Random(30), timezone.now()
    season, rows = Board.objects.create(queue_id="duel", season=month()), []
    for number in range(21):
        player = Player.objects.create(name=str(number), created_at=now, seen_at=now)
        points, at = random.randrange(3), now - timedelta(seconds=random.randrange(2))
        own = {"points": points, "joined_at": at, "reached_at": at, "listed": True}
        rows.append(Standing.objects.create(board=season, player=player, **own))
    rungs.move(off=rungs.of([]), onto=rungs.of(rows))
    rows.sort(key=lambda row: (-row.points, row.reached_at))

    seen, cursor = [], ""
    while cursor is not None:
        page = vera.get(f"/leaderboards/duel?season=current&cursor={cursor}")
        seen += [(row["rank"], row["player"]["name"]) for row in page["results"]]
        cursor = page["next_cursor"]
    assert seen == list(enumerate((row.player.name for row in rows), 1))
    for rank, row in enumerate(rows, 1):
        Standing.objects.filter(player=vera.id).update(
            player=Player.objects.create(created_at=now, seen_at=now)
        )
        Standing.objects.filter(pk=row.pk).update(player=vera.id)
        window = board(vera, "current&around=me")
        assert window[0][0] == max(rank - 2, 1) and (rank, "Vera", row.points, 0) in window
