"""Keeping the forbidden words, and where the starter list goes."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.contrib.auth.models import Permission, User
from django.core.management import call_command

from accounts.forbidden_words import missing_starter_words
from accounts.models import ForbiddenWord
from games.moderation.models import Action
from tests.moderation.scenes import page
from tests.support.api import App
from tests.support.processes import Installation

WORDS = "/admin/accounts/forbiddenword/"
FIRST_RELEASE = Path(__file__).parents[1] / "fixtures/1.0.0/database.sql"


@pytest.fixture
def no_words(db):
    ForbiddenWord.objects.all().delete()


def refused(*names):
    return [name for name in names if App().call("POST", "/guests", {"name": name}).status == 400]


def trail():
    return list(Action.objects.order_by("pk").values_list("kind", "remark__text"))


def test_words_are_added_and_deleted(moderator, no_words):
    moderator.post(f"{WORDS}add/", {"word": "Straße"})
    moderator.post(f"{WORDS}add/", {"word": "\u200eЁрш", "whole_word": "on"})
    assert "already forbidden" in moderator.post(f"{WORDS}add/", {"word": "STRASSE"}).text
    assert "one visible" in moderator.post(f"{WORDS}add/", {"word": "\u034f\u0301"}).text
    assert refused("xSTRASSEx", "ёрш", "Ёршик") == ["xSTRASSEx", "ёрш"]
    assert "As a whole word" in page(moderator, "accounts/forbiddenword/", q="«Ёрш»")

    first, second = ForbiddenWord.objects.order_by("pk").values_list("pk", flat=True)
    moderator.post(f"{WORDS}{first}/delete/", {"post": "yes"})
    moderator.post(WORDS, {"action": "delete_selected", "_selected_action": second, "post": "yes"})
    assert refused("Straße ёрш") == []
    remarks = ["“Straße”", "“Ёрш”, as a whole word"]
    assert trail() == [(kind, text) for kind in ("forbid_word", "allow_word") for text in remarks]


def test_the_button_loads_what_is_missing_once(moderator, no_words):
    count = len(missing_starter_words()) - 1
    assert f"{WORDS}starter-list/" in moderator.get(WORDS).text
    ForbiddenWord.objects.create(word="ADMIN")
    assert f"Add {count} words" in moderator.get(f"{WORDS}starter-list/").text
    assert refused("Moderator") == []

    for said in (f"Words added: {count}", "Every word of the starter list"):
        assert said in moderator.post(f"{WORDS}starter-list/", follow=True).text
    assert refused("Moderator", "Badminton") == ["Moderator", "Badminton"]  # theirs is as it was
    assert trail() == [("load_words", f"Words added: {count}")]


def test_the_button_needs_the_right_to_add_words(moderator, no_words):
    anna = User.objects.get()
    anna.groups.clear()
    anna.user_permissions.add(Permission.objects.get(codename="view_forbiddenword"))
    assert "starter-list" not in page(moderator, "accounts/forbiddenword/")
    assert moderator.post(f"{WORDS}starter-list/").status_code == 403


def test_a_new_installation_starts_with_the_list(node):
    answer = node.app().call("POST", "/guests", {"name": "Admin"})
    assert answer.body["errors"][0]["code"] == "forbidden"


def test_deleted_words_do_not_come_back_at_the_next_migration(no_words):
    call_command("migrate", verbosity=0)
    assert not ForbiddenWord.objects.exists()


def test_an_upgrade_adds_no_word_and_the_old_ones_still_match_anywhere(tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/durak.sqlite3", isolation_level=None)) as old:
        old.executescript(FIRST_RELEASE.read_text("utf-8"))
        as_that_release_does = "INSERT INTO accounts_forbiddenword (word) VALUES (?)"
        old.execute(as_that_release_does, ["before"])
        Installation(tmp_path).run("migrate")
        old.execute(as_that_release_does, ["during"])
        kept = old.execute("SELECT word, whole_word FROM accounts_forbiddenword ORDER BY id")
        assert kept.fetchall() == [("before", 0), ("during", 0)]
