from argparse import ArgumentParser

import pytest
from django.core.management import get_commands

from config import cli
from tests.release import commands
from tests.release.kept import FIRST, each_release, kept


@each_release
def test_its_commands_take_the_arguments_that_they_took(release):
    assert commands.breaks(kept(release, "commands.yaml")) == []


def breaks_of(*names):
    released = kept(FIRST, "commands.yaml")
    return commands.breaks({name: released[name] for name in names})


def plant(monkeypatch, name, *, renamed=None, **changes):
    """Declare this argument differently, in whichever command has it."""
    add = ArgumentParser.add_argument

    def add_changed(parser, *names, **options):
        if name in names:
            names, options = renamed or names, options | changes
        return add(parser, *names, **options)

    monkeypatch.setattr(ArgumentParser, "add_argument", add_changed)


@pytest.mark.parametrize(
    ("command", "name", "changes", "complaint"),
    [
        ("serve", "--host", {"renamed": ["--bind"]}, "--host: is gone"),
        ("verify", "--quiet", {"renamed": ["--silent"]}, "--quiet: is gone"),
        ("export", "--since", {"required": True}, "--since: is required"),
        ("worker", "--queue", {"choices": ["default", "slow"]}, "--queue: refuses search"),
        ("play", "--level", {"choices": ["standard"]}, "--level: takes only listed values"),
        ("audit", "--key", {"action": "store"}, "--key: cannot be repeated"),
        ("audit", "--repair", {"action": "store"}, "--repair: takes another number of values"),
        ("verify", "files", {"nargs": None}, "argument 1: takes another number of values"),
        ("replay", "file", {"renamed": ["--file"]}, "argument 1: is gone"),
    ],
)
def test_a_break_is_named(command, name, changes, complaint, monkeypatch):
    plant(monkeypatch, name, **changes)
    assert breaks_of(command) == [f"durak {command} {complaint}"]


def test_a_new_flag_that_is_required_is_named(monkeypatch):
    plant(monkeypatch, "--host", renamed=["--host", "--bind"], required=True)
    assert "durak serve --bind: is required" in breaks_of("serve")


def test_a_command_that_goes_is_named(monkeypatch):
    monkeypatch.delitem(cli.STANDALONE, "warm")
    monkeypatch.delitem(get_commands(), "beat")
    assert breaks_of("warm", "beat") == ["durak warm: is gone", "durak beat: is gone"]


def test_more_choices_and_other_names_are_no_break(monkeypatch):
    plant(monkeypatch, "--queue", renamed=["--queue", "-q"], choices=["default", "search", "slow"])
    plant(monkeypatch, "file", renamed=["records"], nargs="+")
    assert breaks_of("worker", "replay") == []


def test_the_next_release_can_be_described():
    assert commands.describe().keys() >= kept(FIRST, "commands.yaml").keys()
