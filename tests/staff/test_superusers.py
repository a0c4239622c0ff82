"""Somebody is always left who can manage staff."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError

import pytest
from django.contrib.auth.models import User
from django.db import connection

from tests.support.processes import needs_postgresql
from tests.support.staff import signed_in

STAFF = "/admin/auth/user/"
REFUSAL = "Make somebody else a superuser first"
WAYS_OUT = {
    "demoted": ("{pk}/change/", {"is_active": "on"}),
    "deactivated": ("{pk}/change/", {"is_superuser": "on"}),
    "deleted": ("{pk}/delete/", {"post": "yes"}),
    "deleted in bulk": ("", {"action": "delete_selected", "post": "yes"}),
    "password disabled": ("{pk}/password/", {"usable_password": "false", "unset-password": "1"}),
}


def add_superuser(username, **fields):
    return User.objects.create(
        username=username, **{"is_staff": True, "is_superuser": True} | fields
    )


def put_out(client, way, *users):
    address, fields = WAYS_OUT[way]
    whom = {"username": users[0].username, "_selected_action": [user.pk for user in users]}
    return client.post(STAFF + address.format(pk=users[0].pk), fields | whom, follow=True)


def in_charge():
    able = User.objects.filter(is_superuser=True, is_active=True, is_staff=True)
    return [user.username for user in able if user.has_usable_password()]


@pytest.mark.parametrize("way", WAYS_OUT)
def test_the_last_superuser_goes_only_once_there_is_another(db, way):
    root = add_superuser("root")
    add_superuser("inactive", is_active=False)
    add_superuser("not_staff", is_staff=False)
    add_superuser("no_password", password="!")
    client = signed_in(root)

    assert REFUSAL in put_out(client, way, root).text
    assert in_charge() == ["root"]
    add_superuser("heir")
    put_out(client, way, root)
    assert in_charge() == ["heir"]


def test_all_of_them_cannot_go_together_but_the_last_can_be_edited(db):
    root, heir = add_superuser("root"), add_superuser("heir")
    client = signed_in(root)
    assert REFUSAL in put_out(client, "deleted in bulk", root, heir).text
    put_out(client, "deleted", heir)
    renamed = {"username": "boss", "is_active": "on", "is_superuser": "on"}
    client.post(f"{STAFF}{root.pk}/change/", renamed)
    assert in_charge() == ["boss"]


@needs_postgresql
def test_of_two_who_demote_each_other_at_one_moment_one_is_left(transactional_db, monkeypatch):
    pair = add_superuser("root"), add_superuser("heir")
    clients, save, both_checked = [signed_in(user) for user in pair], User.save, Barrier(2)

    def save_together(user, **options):
        with suppress(BrokenBarrierError):  # the other is rightly kept waiting
            both_checked.wait(timeout=1)
        save(user, **options)

    def demote(client, user):
        try:
            put_out(client, "demoted", user)
        finally:
            connection.close()

    monkeypatch.setattr(User, "save", save_together)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(demote, clients, reversed(pair)))
    assert len(in_charge()) == 1
