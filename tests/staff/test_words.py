"""Keeping the forbidden words, and where the starter list goes."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.contrib.auth.models import Permission, User
from django.core.management import call_command

from accounts.forbidden_words import missing_starter_words
from accounts.models import ForbiddenWord
from games.staff.models import Action
from tests.staff.scenes import page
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


def stored():
    return list(ForbiddenWord.objects.order_by("pk").values_list("word", flat=True))


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ('"toad"', ["toad"]),
        ('"""toad"""', ["toad"]),
        ("toad,", ["toad"]),
        ("toad\tnewt\t\t", ["toad", "newt"]),
        ("«toad»; 'newt', TOAD", ["toad", "newt"]),
        ('\ufefftoad,,\r\n,,\r\n"old\u00a0 newt",,\r\n', ["toad", "old newt"]),
        ('"go, toad",newt', ["go, toad", "newt"]),
        ("@dmin\na$$\nм'ясо", ["@dmin", "a$$", "м'ясо"]),
    ],
)
def test_words_are_pasted_from_a_spreadsheet(moderator, no_words, pasted, words):
    moderator.post(f"{WORDS}add/", {"word": pasted, "whole_word": "on"})
    assert stored() == refused(*words) == words
    assert trail() == [("forbid_word", f"“{word}”, as a whole word") for word in words]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("toad\ten\nжаба\tru", "“toad” has “en” beside it"),
        ("a,d,m,i,n", "“a” would refuse every name"),
        ("toad\n" + "newt " * 7, "longer than any name"),
        ('"",', "one visible character"),
    ],
)
def test_a_doubtful_paste_is_refused_whole(moderator, no_words, pasted, cause):
    assert cause in moderator.post(f"{WORDS}add/", {"word": pasted}).text
    assert stored() == []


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


def test_an_upgrade_mends_pasted_words_adds_none_and_they_still_match_anywhere(tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/durak.sqlite3", isolation_level=None)) as old:
        old.executescript(FIRST_RELEASE.read_text("utf-8"))
        words = ["toad", "a,d,m", '"newt"', "toad,", "frog\teft\t1"]
        old.executemany("INSERT INTO accounts_forbiddenword (word) VALUES (?)", zip(words))
        Installation(tmp_path).run("migrate")
        kept = old.execute("SELECT word, whole_word FROM accounts_forbiddenword ORDER BY id")
        assert kept.fetchall() == [(word, 0) for word in ("toad", "a,d,m", "newt", "frog", "eft")]
