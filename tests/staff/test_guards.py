"""What nobody can see or do in the admin, a superuser included."""

import html
import re
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import Group, User
from django.db import DatabaseError, connection, transaction
from django.db.models import F
from django.test import Client

from accounts.models import ForbiddenWord, Player, Token
from games.core.models import LogEntry, Match, Queue, Room
from games.core.store import read
from games.staff.models import Action
from tests.staff.scenes import act, confirmation, listed, page, report
from tests.support.api import start_match
from tests.support.staff import signed_in

MARKUP = "<img src=x onerror=go()>"
PASSWORD = "a long password"


def crawl(staff):
    """Every page that links lead to from the front page, leaving out filters."""
    pages, waiting = {}, {"/admin/"}
    while waiting:
        address = waiting.pop()
        response = staff.get(address, follow=True)
        assert response.status_code == 200, address
        pages[address] = response.text
        links = map(html.unescape, re.findall(r'href="(/admin/[^"#]*)"', response.text))
        unmarked = {re.sub(r"[?&]once=\w+", "", link) for link in links}  # it is new each time
        waiting |= {link for link in unmarked if link not in pages and "?_" not in link}
    return pages


def test_no_page_shows_a_secret_or_a_live_card_or_runs_a_players_text(
    superuser, vera, guest, issuer
):
    rogue = guest(MARKUP)
    rogue.post("/me/identities", issuer.proof("rogue.subject"))
    rogue.post("/me/recovery-code")
    rogue.put("/me/terms", {"version": MARKUP})
    room = start_match(vera, rogue)
    rogue.post("/me/credentials", {"username": "rogue.login", "password": PASSWORD})
    report(vera, rogue, room, note=MARKUP)
    closed = report(rogue, vera, room, note=MARKUP).body["id"]
    act(superuser, "moderation/report", "dismiss", closed, reason=MARKUP)
    act(superuser, "accounts/player", "ban", guest(MARKUP).id, reason=MARKUP)
    superuser.post("/admin/accounts/forbiddenword/add/", {"word": MARKUP})
    colleague = User.objects.create_user("colleague", password=PASSWORD)
    secrets = [
        Room.objects.get().next_seed,
        Match.objects.get().seed,
        *read.load(Match.objects.get().id).position.secrets,
        *Token.objects.values_list("digest", flat=True),
        vera.token,
        rogue.token,
        "rogue.login",
        "rogue.subject",
        colleague.password,
    ]

    pages = crawl(superuser)
    assert {f"/admin/games/match/{room['match_id']}/change/", "/admin/auth/user/"} <= set(pages)
    assert "Google, Password, Recovery code" in pages[f"/admin/accounts/player/{rogue.id}/change/"]
    assert sum(html.escape(MARKUP) in text for text in pages.values()) > 15
    for address, text in pages.items():
        assert not [secret for secret in secrets if secret[:10] in text], address
        assert not re.search("data-card|<img src=x|argon2", text), address
        assert not re.search(r'(src|<link[^>]*href)="(https?:)?//', text), address


def test_a_live_match_has_no_record_even_if_its_row_says_it_ended(superuser, vera, oleg):
    match_id = start_match(vera, oleg)["match_id"]

    for ended_at in (None, F("created_at")):
        Match.objects.update(ended_at=ended_at)
        answer = superuser.get(f"/admin/games/match/{match_id}/record/", follow=True)
        assert "Only a match that has ended" in answer.text
        assert "data-card" not in page(superuser, f"games/match/{match_id}/change/")


def lookups_of(model, depth=2):
    for field in model._meta.get_fields():
        if not field.is_relation:
            yield field.name
        elif depth > 1:
            yield from (f"{field.name}__{name}" for name in lookups_of(field.related_model, 1))


def test_no_column_of_any_list_can_be_asked_about(superuser):
    for model, pages in admin.site._registry.items():
        for lookup in lookups_of(model):
            assert not pages.lookup_allowed(f"{lookup}__startswith", "a", None), (model, lookup)
    for address in (
        "games/match/?seed__startswith=a",
        "games/match/?seed=a",
        "games/match/?status__regex=a",
        "games/match/?_popup=1&_to_field=seed",
        "games/room/?next_seed__gt=8",
        "games/room/?match__seed__startswith=a",
        "moderation/report/?room__next_seed__startswith=a",
        "accounts/player/?tokens__digest__startswith=a",
        "accounts/player/?credentials__password__startswith=a",
        "auth/user/?password__startswith=a",
        "auth/group/?user__password__startswith=a",
    ):
        assert superuser.get(f"/admin/{address}").status_code == 400, address


def test_search_ordering_and_autocomplete_never_touch_a_secret(superuser, vera, oleg):
    start_match(vera, oleg)
    seed, next_seed = Match.objects.get().seed, Room.objects.get().next_seed
    digest = Token.objects.first().digest

    for model, secret in (
        ("games/match", seed),
        ("games/room", next_seed),
        ("accounts/player", digest),
    ):
        for words in (secret, secret[:8], secret[:32]):
            assert listed(superuser, model, q=words) == set()
        for order in ("seed", "-next_seed", ".".join(map(str, range(30)))):
            rows = superuser.get(f"/admin/{model}/", {"o": order}).context["cl"].queryset
            assert set(rows.query.order_by) <= {"name", "-created_at", "-pk"}
    source = {"app_label": "games", "model_name": "room", "field_name": "match"}
    assert (
        superuser.get("/admin/autocomplete/", source | {"term": seed[:4]}).json()["results"] == []
    )


def test_only_words_queues_and_staff_can_be_edited_or_deleted(superuser, vera, oleg):
    room = start_match(vera, oleg)
    act(superuser, "moderation/report", "dismiss", report(vera, oleg, room).body["id"])

    for app in ("accounts", "games", "moderation", "sessions", "axes"):
        for model in apps.get_app_config(app).get_models():
            if model in (ForbiddenWord, Queue) or not (row := model.objects.first()):
                continue
            before = list(model.objects.values_list("pk"))
            base = f"/admin/{app}/{model._meta.model_name}/"
            for path in ("add/", f"{row.pk}/change/", f"{row.pk}/delete/", f"{row.pk}/history/"):
                assert superuser.post(base + path, {"post": "yes"}).status_code in (404, 405)
            bulk = {"action": "delete_selected", "_selected_action": str(row.pk), "post": "yes"}
            superuser.post(base, bulk)
            assert list(model.objects.values_list("pk")) == before
    assert LogEntry.objects.count() == Action.objects.count() == 1


@pytest.mark.parametrize(
    "statement", ["UPDATE moderation_action SET moderator = 'x'", "DELETE FROM moderation_action"]
)
def test_the_database_keeps_the_trail_append_only(superuser, vera, statement):
    act(superuser, "accounts/player", "reset_name", vera.id)

    refused = pytest.raises(DatabaseError, match="append-only")
    with refused, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(statement)


def test_moderators_cannot_manage_staff(moderator):
    assert "/admin/auth/" not in page(moderator, "")
    for path in ("user/", "user/add/", f"user/{User.objects.get().pk}/password/", "group/"):
        assert moderator.get(f"/admin/auth/{path}").status_code == 403


def test_staff_outside_the_group_see_and_do_nothing(vera, oleg):
    room = start_match(vera, oleg)
    report(vera, oleg, room)
    user = User.objects.create(username="new", is_staff=True)
    staff = signed_in(user)

    assert "Oleg" not in page(staff, "")
    for path in ("games/room/", f"games/room/{room['id']}/change/", "moderation/action/"):
        assert staff.get(f"/admin/{path}").status_code == 403
    user.user_permissions.set(user.user_permissions.model.objects.filter(codename="view_room"))
    assert "Close room" not in page(staff, f"games/room/{room['id']}/change/")
    closing = confirmation("games/room", "close_room", room["id"])
    assert staff.post(closing, {"reason": "x"}).status_code == 403


def test_an_action_needs_the_csrf_token(moderator, vera):
    strict = Client(enforce_csrf_checks=True)
    strict.cookies = moderator.cookies
    answer = strict.post(confirmation("accounts/player", "reset_name", vera.id), {"reason": "x"})

    assert (answer.status_code, Player.objects.get().name) == (403, "Vera")


def sign_in(password, username="anna", **meta):
    answers = {"username": username, "password": password}
    return Client().post("/admin/login/", answers, **meta).status_code


def test_a_superuser_adds_a_moderator(superuser):
    form = superuser.get("/admin/auth/user/add/").context["adminform"].form
    answers = {"username": "anna", "password1": PASSWORD, "password2": PASSWORD}
    superuser.post("/admin/auth/user/add/", answers | {"groups": form["groups"].value()})

    assert User.objects.get(username="anna").has_perm("moderation.moderate")
    assert sign_in(PASSWORD) == 302


def test_players_and_staff_have_separate_sign_ins(vera, superuser):
    vera.post("/me/credentials", {"username": "vera", "password": PASSWORD})
    client = Client(headers={"Authorization": f"Bearer {vera.token}"})
    client.cookies["sessionid"] = vera.token

    assert client.get("/admin/").url.startswith("/admin/login/")
    assert sign_in(PASSWORD, "vera") == sign_in(vera.token, "vera") == 200
    assert superuser.get("/api/v1/me").status_code == 401


@pytest.mark.parametrize("addresses", [["192.0.2.1"] * 6, [f"2001:db8::{n}" for n in range(6)]])
def test_failed_sign_ins_lock_an_address_out_for_a_while(db, addresses):
    User.objects.create_superuser("anna", password=PASSWORD)
    *guessing, last = addresses

    statuses = [
        sign_in("wrong", f"guess{n}", REMOTE_ADDR=address, HTTP_X_FORWARDED_FOR=f"192.0.2.{n + 9}")
        for n, address in enumerate(guessing)
    ]
    assert statuses == [200] * 4 + [429]
    assert sign_in(PASSWORD, REMOTE_ADDR=last) == 429
    assert sign_in(PASSWORD, REMOTE_ADDR="198.51.100.7") == 302
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert sign_in(PASSWORD, REMOTE_ADDR=last) == 302


@pytest.mark.parametrize("name", ["Moderators", "Support", "Our own"])
def test_only_a_group_that_no_migration_resets_can_be_changed(superuser, name):
    group, _ = Group.objects.get_or_create(name=name)
    assert superuser.get(f"/admin/auth/group/{group.pk}/change/").status_code == 200
    superuser.post(f"/admin/auth/group/{group.pk}/change/", {"name": "Renamed"})
    assert Group.objects.filter(name="Renamed").exists() == (name == "Our own")
