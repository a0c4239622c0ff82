"""Confirmations that are sent again, as after a double click or going back."""

import re
from io import BytesIO
from zipfile import ZipFile

from django.contrib.auth.models import Group, User

from accounts.models import ForbiddenWord
from games.core.maintenance.models import Notice
from games.staff.models import Action
from tests.staff.scenes import page


def link(client, shown_on, step):
    return re.search(f'href="([^"]*/{step}/[^"]*)"', page(client, shown_on))[1]


def test_an_old_confirmation_does_not_switch_maintenance_again(moderator):
    def button(step):
        return link(moderator, "maintenance/notice/", step)

    def confirm(address):
        moderator.post(address, {"reason": "Upgrade"})
        return bool(Notice.objects.get().maintenance_since)

    assert confirm(start := button("start")) and confirm(start)
    assert not confirm(end := button("end"))
    assert not confirm(start)
    assert confirm(button("start")) and confirm(end)
    assert Action.objects.count() == 3


def test_an_export_is_sent_again_only_at_once_and_is_one_entry(moderator, vera, later):
    def button():
        return link(moderator, f"support/account/{vera.id}/", "export")

    def downloads(address):
        answer = moderator.post(address, {"reason": "Ticket 41"})
        return answer.streaming and bool(ZipFile(BytesIO(answer.getvalue())).namelist())

    User.objects.get().groups.set(Group.objects.all())
    assert downloads(first := button()) and downloads(first)
    later(seconds=61)
    assert not downloads(first) and Action.objects.count() == 1
    assert "That export has been made" in page(moderator, f"support/account/{vera.id}/")
    assert downloads(button()) and Action.objects.count() == 2


def test_the_starter_list_sent_again_does_not_bring_back_a_deleted_word(moderator):
    words = ForbiddenWord.objects.all()
    words.delete()
    moderator.post(address := link(moderator, "accounts/forbiddenword/", "starter-list"))
    words.get(word="admin").delete()

    assert "only the first time" in moderator.post(address, follow=True).text
    assert not words.filter(word="admin").exists()
    moderator.post(link(moderator, "accounts/forbiddenword/", "starter-list"))
    assert words.filter(word="admin").exists()
