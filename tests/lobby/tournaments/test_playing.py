"""An arena from joining to its result."""

from datetime import datetime
from uuid import UUID, uuid4

import pytest
from django.utils import timezone

from api_schema.problems import Problem
from games.core.models import Room
from games.lobby import conduct
from games.lobby.ratings.models import Rating
from games.lobby.tickets import take_ticket
from games.lobby.tournaments.tasks import tend_tournaments
from games.play.rooms import attendance
from games.social.inbox.reading import read_inboxes
from tests.lobby.ratings.scenes import duel
from tests.lobby.tournaments.scenes import Arena, opponents, trophies, work
from tests.support.api import play_out
from tests.support.queues import pair, play_bouts

pytestmark = pytest.mark.postgresql

OVER = (409, "tournament_over")


def inbox(person):
    [contents] = read_inboxes([UUID(person.id)], timezone.now())[0].values()
    return [(str(each["id"]), each["points"]) for each in contents.parts["tournaments"]]


def test_an_arena_from_before_its_start_to_its_trophies(backend, later, vera, oleg, stranger):
    arena = Arena(backend, later, starts_in=20, title={"en": "Cup", "ru": "Кубок"}, reference="c1")
    ticket = arena.ask(vera, bots_after=0).body
    assert (ticket["tournament"], ticket["queue"], ticket["bots_after"]) == (arena.id, "duel", None)
    arena.queue(oleg)
    pair()
    [listed] = stranger.call("GET", "/tournaments", headers={"Accept-Language": "ru"}).body[
        "results"
    ]
    shown = [listed[name] for name in ("title", "status", "players", "me")]
    assert shown == ["Кубок", "upcoming", 2, None]
    assert not Room.objects.exists() and vera.get("/queues")["results"][0]["waiting"] == 0

    later(seconds=20)
    room = arena.start(vera, oleg)
    assert (room["tournament"], room["rated"], room["plays_once"]) == (arena.id, True, True)
    assert vera.get(f"{arena.path}/standings")["results"][0]["room_id"] == room["id"]
    vera.resign(play_bouts(room["match_id"]))
    work()
    assert arena.standings == [(1, "Oleg", 2, 1), (2, "Vera", 0, 1)]
    assert vera.get(arena.path)["me"] == {
        "rank": 2,
        "points": 0,
        "matches": 1,
        "disqualified": False,
    }
    assert inbox(oleg) == [(arena.id, 2)] and trophies(oleg) == []
    again = {"commitment": oleg.room(room)["next_commitment"]}
    assert oleg.call("POST", f"/rooms/{room['id']}/ready", again).problem == (409, "no_rematch")

    arena.finish()
    work()
    assert arena.shown["status"] == "finished" and arena.ask(vera).problem == OVER
    assert (trophies(oleg), trophies(vera), inbox(oleg)) == ([("tournament", 1)], [], [])
    first = [
        {"rank": 1, "player_id": oleg.id, "points": 2},
        {"rank": 2, "player_id": vera.id, "points": 0},
    ]
    assert arena.events("tournament.ended") == [
        {"tournament": arena.id, "reference": "c1", "standings": first}
    ]
    for kind in ("match.started", "match.ended"):
        assert [each["tournament"] for each in arena.events(kind)] == [arena.id]
    assert vera.get("/tournaments")["results"] == []
    assert [each["id"] for each in vera.get("/tournaments?status=finished")["results"]] == [
        arena.id
    ]
    assert backend.call("DELETE", arena.path).problem == OVER


def test_its_tickets_meet_only_each_other(arena, backend, later, vera, oleg, guest):
    arena.queue(vera)
    oleg.put("/me/ticket", {"queue": "duel"})
    Arena(backend, later, title="Another").queue(guest())
    later(seconds=5)
    pair()
    assert not Room.objects.exists()


def test_a_match_begun_in_time_counts_and_an_offer_does_not(arena, later, vera, oleg, guest):
    match_id = play_bouts(arena.start(vera, oleg)["match_id"])
    later(minutes=59, seconds=50)
    late = [guest(), guest()]
    room = arena.offer(*late)
    late[0].ready(room)
    later(seconds=9)
    assert late[1].ready(room)["status"] == "closed"
    work()
    assert [person.call("GET", "/me/ticket").status for person in late] == [404, 404]
    assert not any(conduct.recent_faults(UUID(each.id), timezone.now()) for each in late)
    assert arena.shown["status"] == "running" and arena.ask(late[0]).problem == OVER

    oleg.resign(match_id)
    tend_tournaments()
    assert arena.shown["status"] == "running", "its last match is not scored yet"
    work()
    assert arena.shown["status"] == "finished" and arena.standings[0] == (1, "Vera", 2, 1)


def test_a_crowd_has_longer_to_accept(arena, vera, oleg, guest, monkeypatch):
    def seconds_for(*people):
        ready_by = people[0].room(arena.offer(*people))["ready_by"]
        return (datetime.fromisoformat(ready_by) - timezone.now()).seconds

    monkeypatch.setattr("games.lobby.offers.ACCEPTS_A_SECOND", 3)
    assert [seconds_for(vera, oleg), seconds_for(*(guest() for _ in range(6)))] == [20, 22]


def test_a_long_offer_is_not_cut_short_for_absence(arena, later, vera, oleg, monkeypatch):
    monkeypatch.setattr("games.lobby.offers.ACCEPTS_A_SECOND", 2 / 100)
    vera.ready(room := arena.offer(vera, oleg))
    later(seconds=90)
    attendance.unseat_absent(timezone.now())
    assert oleg.ready(room)["in_play"]


def test_the_end_calls_off_what_is_on_offer(arena, later, vera, oleg):
    later(minutes=59, seconds=50)
    room = arena.offer(vera, oleg)
    later(seconds=9)
    work()
    assert (vera.room(room)["status"], arena.shown["status"]) == ("closed", "finished")


def test_the_last_opponent_is_passed_over(arena, later, vera, oleg, guest):
    third = guest("Ivan")
    arena.duel(vera, oleg)
    arena.duel(oleg, vera)
    arena.queue(vera, oleg, third)
    later(seconds=2)
    pair()
    assert len(opponents(third)) == 1


def test_winners_meet_winners_whatever_their_ratings(arena, later, vera, oleg, guest):
    ivan, olga = guest("Ivan"), guest("Olga")
    arena.duel(vera, oleg)
    arena.duel(ivan, olga)
    for rating, people in [(1000, (vera, olga)), (2000, (oleg, ivan))]:
        Rating.objects.filter(player__in=[each.id for each in people]).update(value=rating)
    arena.offer(vera, oleg, ivan, olga)
    assert (opponents(vera), opponents(oleg)) == ({"Ivan"}, {"Olga"})


def test_past_the_daily_limit_matches_earn_points_but_no_rating(arena, later, vera, oleg, backend):
    duel(vera, oleg)
    for _ in range(2):
        arena.duel(vera, oleg)
    ratings = sorted(Rating.objects.values_list("value", "matches"))
    arena.duel(vera, oleg)
    room = arena.start(vera, oleg)
    play_bouts(room["match_id"])
    oleg.delete(f"/rooms/{room['id']}/seats/{room['your_seats'][0]}")
    work()
    arena.duel(vera, oleg, bouts=2)
    assert arena.standings == [(1, "Vera", 8, 4), (2, "Oleg", 0, 5)]
    assert sorted(Rating.objects.values_list("value", "matches")) == ratings
    assert vera.get("/leaderboards/duel?season=current")["results"][0]["points"] == 6
    ended = [(each["rated"], each["ending"]) for each in arena.events("match.ended")]
    assert ended[3:] == [(False, "resigned"), (False, "resigned"), (False, "forfeit")]


def test_two_who_met_too_often_cannot_feed_while_others_play(arena, later, vera, oleg, guest):
    for _ in range(3):
        arena.duel(vera, oleg)
    others = [guest("Ivan"), guest("Olga")]
    match_id = arena.start(*others)["match_id"]
    assert arena.offer(vera, oleg) == {"id": None}
    others[0].resign(match_id)
    later(seconds=5)
    pair()
    assert opponents(vera) == set(), "the others have only just finished"
    arena.offer(*others)
    assert opponents(vera) | opponents(oleg) == {"Ivan", "Olga"}


def test_new_accounts_soon_stop_feeding_a_leader_while_others_play(arena, vera, guest):
    arena.start(guest(), guest())
    for _ in range(4):
        arena.duel(vera, guest())
    known = guest()
    assert arena.offer(vera, known) == {"id": None}
    Rating.objects.filter(player=known.id).update(matches=5, opponents=4)
    assert arena.offer(vera, known)["id"]


def test_whoever_has_not_played_is_behind_whoever_has_lost(arena, vera, oleg, guest):
    guest("Ivan").put(f"{arena.path}/entry")
    arena.duel(vera, oleg)
    assert [row[1] for row in arena.standings] == ["Vera", "Oleg", "Ivan"]


def test_a_ban_that_overtakes_a_request_keeps_its_player_out(arena, backend, vera):
    backend.put(f"/players/{vera.id}/ban", {})
    with pytest.raises(Problem, match="banned"):
        take_ticket(player_id=UUID(vera.id), tournament=UUID(arena.id), now=timezone.now())


def test_only_its_players_learn_what_a_match_earned(arena, backend, vera, oleg, guest):
    def earned(match_id, person=vera):
        answer = person.call("GET", f"/matches/{match_id}/points")
        return tuple(answer.body.values()) if answer.status == 200 else answer.status

    won, forfeit = arena.duel(vera, oleg), arena.duel(vera, oleg, bouts=0)
    assert [earned(won), earned(won, oleg), earned(forfeit)] == [(2, False), (0, False), (0, True)]
    assert earned(won, guest()) == earned(duel(vera, oleg)) == 404
    assert earned(arena.start(vera, oleg)["match_id"]) == 404
    backend.post(f"/matches/{won}/void", {"reason": "A program"})
    assert earned(won) == (0, False)


def test_a_table_of_four_gives_two_one_one_and_nothing(backend, later, guest):
    arena, people = Arena(backend, later, queue="four"), [guest() for _ in range(4)]
    play_out(arena.start(*people)["match_id"], *people)
    work()
    [ended] = arena.events("match.ended")
    earned = {seat["player_id"]: {1: 2, 4: 0}.get(seat["finish"], 1) for seat in ended["seats"]}
    rows = backend.get(f"{arena.path}/standings")["results"]
    assert {row["player"]["id"]: row["points"] for row in rows} == earned


def test_partners_must_both_name_the_tournament(backend, later, vera, oleg, guest):
    arena = Arena(backend, later, queue="teams")
    vera.put(f"/me/friends/{oleg.id}")
    oleg.put(f"/me/friends/{vera.id}")
    oleg.put("/me/ticket", {"queue": "teams", "partner_id": vera.id})
    assert arena.ask(vera, partner_id=oleg.id).body["awaits_partner"]
    assert oleg.get("/me/ticket")["awaits_partner"]
    assert not arena.ask(oleg, partner_id=vera.id).body["awaits_partner"]
    room = arena.offer(guest(), guest())
    [hers], [his] = (person.room(room)["your_seats"] for person in (vera, oleg))
    assert hers % 2 == his % 2


def test_joining_needs_no_ticket_and_only_those_who_have_not_played_can_leave(arena, vera, oleg):
    entry = f"{arena.path}/entry"
    assert vera.put(entry)["me"]["rank"] == vera.put(entry)["players"] == 1
    arena.queue(vera)
    for _ in range(2):
        vera.delete(entry)
    assert (arena.standings, vera.call("GET", "/me/ticket").status) == ([], 404)
    arena.start(vera, oleg)
    vera.delete(entry)
    assert len(arena.standings) == 2


def test_cancelling_ends_tickets_and_nobody_wins(arena, backend, vera, oleg, guest):
    arena.duel(vera, oleg)
    room = arena.offer(vera, oleg)
    arena.queue(waiting := guest())
    vera.ready(room)
    for _ in range(2):
        backend.delete(arena.path)
    assert waiting.call("GET", "/me/ticket").status == 404
    assert oleg.ready(room)["match_id"] is None
    arena.finish()
    assert arena.shown["status"] == "cancelled" and arena.ask(vera).problem == OVER
    assert trophies(vera) == arena.events("tournament.ended") == []
    assert arena.events("tournament.cancelled") == [{"tournament": arena.id, "reference": None}]


def test_a_ticket_names_one_real_thing(arena, vera):
    wishes = [{}, {"tournament": str(uuid4())}, {"tournament": arena.id, "queue": "four"}]
    faults = [vera.call("PUT", "/me/ticket", wish).body["errors"][0]["code"] for wish in wishes]
    assert faults == ["required", "invalid_choice", "other_queue"]
    assert vera.call("GET", f"/tournaments/{uuid4()}/standings").status == 404
