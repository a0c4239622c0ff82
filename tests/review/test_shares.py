import json

import pytest
from django.utils import timezone

from accounts.models import Player
from games.proof.verify import verify
from games.staff.sanctions import ban
from tests.support.api import start_match

PAGES = ("", "/replay?at=2", "/events", "/record")


def names_on(stranger, link):
    path = f"/shares/{link['token']}"
    names = stranger.get(f"{path}/record")["players"]
    for page in PAGES[:2]:
        assert [seat["name"] for seat in stranger.get(path + page)["seats"]] == names
    return names


def statuses(stranger, token):
    return {stranger.call("GET", f"/shares/{token}{page}").status for page in PAGES}


def test_a_link_opens_the_match_to_a_stranger(vera, stranger, resigned, settings):
    settings.DURAK_PUBLIC_URL = "https://durak.example"
    link = vera.put(f"/matches/{resigned}/share")
    path = f"/shares/{link['token']}"
    assert link["url"] == f"https://durak.example/r/{link['token']}"

    match = stranger.get(path)
    assert (match["status"], match["seq"], match["winners"]) == ("finished", 5, [0])
    assert match["shared_by"] == [0]
    assert verify(stranger.get(f"{path}/record")).holds
    assert [event["seq"] for event in stranger.get(f"{path}/events?after=3")["results"]] == [4, 5]
    own, public = vera.get(f"/matches/{resigned}/replay?at=3"), stranger.get(f"{path}/replay?at=3")
    assert all(public[field] == own[field] for field in public if field != "seats")


def test_shared_events_come_in_pages(vera, stranger, resigned, monkeypatch):
    monkeypatch.setattr("games.play.matches.api.EVENTS_PER_PAGE", 3)
    path = f"/shares/{vera.put(f'/matches/{resigned}/share')['token']}/events"
    first = stranger.get(path)
    rest = stranger.get(f"{path}?cursor={first['next_cursor']}")
    assert [event["seq"] for event in first["results"] + rest["results"]] == [1, 2, 3, 4, 5]
    assert rest["next_cursor"] is None


def test_nothing_shared_identifies_a_player_or_the_room(vera, oleg, stranger, resigned):
    token = vera.put(f"/matches/{resigned}/share", {"show_name": False})["token"]
    text = json.dumps([stranger.get(f"/shares/{token}{page}") for page in PAGES])
    for private in (vera.id, oleg.id, vera.view(resigned)["room_id"], "Vera", "Oleg"):
        assert private not in text


def test_each_person_decides_about_their_own_name(vera, oleg, stranger, resigned):
    path = f"/matches/{resigned}/share"
    hers = vera.put(path)
    assert names_on(stranger, hers) == ["Vera", None]
    his = oleg.put(path)
    assert his["token"] != hers["token"]
    assert names_on(stranger, hers) == ["Vera", "Oleg"]
    vera.put(path, {"show_name": False})
    assert names_on(stranger, his) == [None, "Oleg"]
    oleg.delete(path)
    assert names_on(stranger, hers) == [None, None]


def test_sharing_another_match_names_nobody_in_this_one(vera, oleg, stranger, resigned):
    other = start_match(vera, oleg)["match_id"]
    oleg.resign(other)
    oleg.put(f"/matches/{other}/share")
    assert names_on(stranger, vera.put(f"/matches/{resigned}/share")) == ["Vera", None]


def test_sharing_again_changes_nothing(vera, resigned):
    path = f"/matches/{resigned}/share"
    link = vera.put(path, {"show_name": False})
    assert vera.put(path) == vera.put(path, {"show_name": None}) == vera.get(path) == link


def test_a_revoked_link_stays_dead(vera, stranger, resigned):
    path = f"/matches/{resigned}/share"
    old = vera.put(path)["token"]
    assert [vera.call("DELETE", path).status for _ in range(2)] == [204, 204]
    assert vera.call("GET", path).status == 404
    new = vera.put(path)["token"]
    assert (statuses(stranger, old), statuses(stranger, new)) == ({404}, {200})


def test_a_banned_player_can_still_revoke(vera, stranger, resigned):
    token = vera.put(f"/matches/{resigned}/share")["token"]
    Player.objects.filter(pk=vera.id).update(banned_at=timezone.now())
    vera.delete(f"/matches/{resigned}/share")
    assert statuses(stranger, token) == {404}


def test_a_link_dies_with_its_makers_account(vera, oleg, stranger, resigned):
    hers, his = (person.put(f"/matches/{resigned}/share") for person in (vera, oleg))
    Player.objects.filter(pk=vera.id).delete()
    assert statuses(stranger, hers["token"]) == {404}
    assert names_on(stranger, his) == [None, "Oleg"]


def test_an_unfinished_match_cannot_be_shared(vera, second_hand):
    assert vera.call("PUT", f"/matches/{second_hand}/share").problem == (409, "match_in_play")


def test_only_a_participant_has_a_link(vera, guest, resigned):
    path, other = f"/matches/{resigned}/share", guest()
    vera.put(path)
    assert {other.call(method, path).status for method in ("PUT", "GET", "DELETE")} == {404}
    assert vera.call("PUT", path, {"show_name": "yes"}).problem == (400, "invalid")


@pytest.mark.postgresql
@pytest.mark.parametrize("token", ["0" * 32, "%00", "%F0%9F%83%8F", "f" * 500])
def test_an_unknown_link_is_not_found(stranger, token):
    assert statuses(stranger, token) == {404}


def test_a_banned_player_can_find_their_links_and_revoke_them(vera, oleg, resigned, monkeypatch):
    monkeypatch.setattr("api_schema.pages.PAGE_SIZE", 1)
    second = vera.resign(start_match(vera, oleg)["match_id"])["id"]
    for person, match_id in ((vera, resigned), (vera, second), (oleg, second)):
        person.put(f"/matches/{match_id}/share")
    ban(player_id=vera.id, until=None, reason="Because", now=timezone.now())
    first = vera.get("/me/shares")
    rest = vera.get(f"/me/shares?cursor={first['next_cursor']}")
    assert [link["match_id"] for link in first["results"] + rest["results"]] == [second, resigned]
    vera.delete(f"/matches/{second}/share")
    assert vera.get("/me/shares") == rest
