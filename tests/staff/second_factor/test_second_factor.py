"""One-time codes for staff."""

import re
import time
from base64 import b32decode
from io import StringIO

import pytest
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.contrib.auth.models import Group, User
from django.core.management import CommandError, call_command
from django.urls import get_resolver

from games.staff.models import Action
from tests.support.staff import signed_in

HOME, SET_UP, CODE = (f"/admin/second-factor/{page}" for page in ("", "set-up/", "code/"))


class Phone:
    """It reads the key off the page, and makes codes with another library than the server's."""

    def __init__(self, page):
        self.key = re.search('id="secret">(.*?)<', page)[1].replace(" ", "")
        self._totp = TOTP(b32decode(self.key), 6, SHA1(), 30)

    def code(self):
        return self._totp.generate(time.time()).decode()

    def wrong_code(self):
        near = {self._totp.generate(time.time() + 30 * n).decode() for n in range(-2, 3)}
        return next(code for digit in "012345" if (code := digit * 6) not in near)


@pytest.fixture
def wait(monkeypatch, later):
    """Both clocks stand still until it is called."""

    def wait(seconds):
        moment = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: moment)
        later(seconds=seconds)

    wait(0)
    return wait


@pytest.fixture
def root(db):
    return User.objects.create(username="root", is_staff=True, is_superuser=True)


def enrol(client, wait):
    phone = Phone(client.get(SET_UP).text)
    assert client.post(SET_UP, {"code": phone.code()}).status_code == 302
    wait(30)
    return phone


def is_in(client):
    return client.get("/admin/").status_code == 200


def admin_addresses():
    for _, pattern, *_ in extract_views_from_urlpatterns(get_resolver().url_patterns):
        if (address := simplify_regex(pattern)).startswith("/admin/"):
            yield re.sub("<.*?>", "1", address)


def test_once_enrolled_a_password_alone_opens_no_page(root, wait):
    first, elsewhere = signed_in(root), signed_in(root)
    seen_elsewhere = Phone(elsewhere.get(SET_UP).text)
    page = first.get(SET_UP).text
    assert 'src="data:image/svg+xml' in page
    assert "is wrong" in first.post(SET_UP, {"code": Phone(page).wrong_code()}).text
    assert is_in(elsewhere) and not Action.objects.exists()
    phone = enrol(first, wait)
    assert is_in(first) and Phone(page).key == phone.key != seen_elsewhere.key

    addresses = set(admin_addresses()) - {CODE, "/admin/login/", "/admin/logout/"}
    assert {SET_UP, "/admin/password_change/", "/admin/support/account/1/erase/"} < addresses
    for address in addresses:
        for ask in (elsewhere.get, elsewhere.post):
            assert ask(address).url.startswith(CODE), address
    assert not [address for address in addresses if "totp" in address]

    asked = elsewhere.get("/admin/games/room/?q=a").url
    spaced = f" {phone.code()[:3]}\u00a0{phone.code()[3:]}\n"
    assert elsewhere.post(asked, {"code": spaced}).url == "/admin/games/room/?q=a"
    assert is_in(elsewhere)
    assert elsewhere.get(f"{CODE}?next=//example.org/admin/").url == "/admin/"


def test_the_operator_can_require_it(root, wait, settings, stranger):
    client = signed_in(root)
    settings.DURAK_ADMIN_REQUIRE_TOTP = True
    for address in set(admin_addresses()) - {SET_UP, "/admin/login/", "/admin/logout/"}:
        assert client.post(address).url.startswith(SET_UP), address
    assert stranger.get("/config")
    phone = enrol(client, wait)
    assert is_in(client)

    assert "is wrong" in client.post(HOME, {"code": phone.wrong_code()}).text
    wait(2)
    client.post(HOME, {"code": phone.code()})  # to move to another phone
    assert client.get("/admin/").url.startswith(SET_UP)
    assert enrol(client, wait).key != phone.key


def test_a_code_works_once_and_guessing_slows_down_in_every_session(root, wait):
    phone = enrol(signed_in(root), wait)

    def answer(code):
        return signed_in(root).post(CODE, {"code": code})

    assert "six digits" in answer("12345").text
    assert answer(phone.code()).status_code == 302
    assert "has been used" in answer(phone.code()).text
    for failures in range(1, 8):
        wait(2 ** (failures - 1))
        assert "is wrong" in answer(phone.wrong_code()).text
    wait(60)
    assert "Try again in 1\xa0minute" in answer(phone.code()).text
    wait(68)
    assert answer(phone.code()).status_code == 302


@pytest.mark.parametrize("helper", ["root", "command line"])
def test_a_lost_phone_is_removed_and_its_session_ends(root, wait, helper):
    anna = User.objects.create(username="anna", is_staff=True)
    anna.groups.set(Group.objects.all())
    on_the_phone, boss = signed_in(anna), signed_in(root)
    enrol(on_the_phone, wait)
    enrol(boss, wait)
    assert on_the_phone.post(f"{HOME}remove/{root.pk}/", {"reason": "x"}).status_code == 403

    if helper == "root":
        assert f"{HOME}remove/{anna.pk}/" in boss.get(HOME).text
        boss.post(f"{HOME}remove/{anna.pk}/", {"reason": "Lost on a train"})
    else:
        with pytest.raises(CommandError, match="no staff account"):
            call_command("reset_second_factor", "hanna")
        call_command("reset_second_factor", "anna", stdout=StringIO())

    assert on_the_phone.get("/admin/").url.startswith("/admin/login/")
    assert is_in(signed_in(anna)) and is_in(boss)
    last = Action.objects.latest("pk")
    assert (last.kind, last.moderator, last.remark.text[:4]) == ("remove_factor", helper, "anna")
