"""One-time codes for staff."""

import re
import time
from base64 import b32decode
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from io import StringIO

import pytest
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.contrib.auth.models import Group, User
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.urls import get_resolver

from games.staff.models import Action
from tests.support.processes import needs_postgresql
from tests.support.staff import signed_in

HOME, SET_UP, CODE = (f"/admin/second-factor/{page}" for page in ("", "set-up/", "code/"))


class Phone:
    """It reads the key off the page, and makes codes with another library than the server's."""

    def __init__(self, page):
        self.key = re.search('id="secret">(.*?)<', page)[1].replace(" ", "")
        self._totp = TOTP(b32decode(self.key), 6, SHA1(), 30)

    def code(self, at=None):
        return self._totp.generate(at or time.time()).decode()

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


def twin(client):
    other = Client()
    other.cookies = deepcopy(client.cookies)
    return other


def unanswered(client, address, fields):
    """As after the first of two clicks: the browser drops the answer, cookies and all."""
    return twin(client).post(address, fields)


@pytest.mark.parametrize("required", [False, True])
def test_a_form_sent_twice_lets_them_in_though_the_first_answer_is_lost(
    root, wait, settings, required
):
    settings.DURAK_ADMIN_REQUIRE_TOTP = required
    first, second = signed_in(root), signed_in(root)
    phone = Phone(first.get(SET_UP).text)
    for client, address in ((first, SET_UP), (second, CODE)):
        fields = {"code": phone.code()}
        assert unanswered(client, address, fields).url == "/admin/"
        assert client.post(address, fields).url == "/admin/"
        assert is_in(client)
        wait(30)
    assert Action.objects.count() == 1


def test_the_cookie_from_before_the_code_opens_nothing_and_soon_ends(root, wait):
    phone, client = enrol(signed_in(root), wait), signed_in(root)
    fields = {"code": phone.code()}
    unanswered(client, CODE, fields)

    assert client.get("/admin/").url.startswith(CODE)
    assert client.post("/admin/games/room/", fields).url.startswith(CODE)
    assert "has been used" in signed_in(root).post(CODE, fields).text
    wait(2)
    assert "is wrong" in client.post(CODE, {"code": phone.wrong_code()}).text
    assert "Too many wrong codes" in client.post(CODE, fields).text
    wait(59)
    assert client.post(CODE, fields).url.startswith("/admin/login/")


def test_a_code_sent_again_does_not_undo_signing_out(root, wait):
    phone, client = enrol(signed_in(root), wait), signed_in(root)
    fields, before = {"code": phone.code()}, deepcopy(client.cookies)
    client.post(CODE, fields)
    wait(5)
    assert client.session.get_expiry_age() == 12 * 3600
    client.post("/admin/logout/")

    client.cookies = before
    assert "has been used" in client.post(CODE, fields).text and not is_in(client)


@needs_postgresql
def test_two_clicks_at_one_moment_both_let_them_in(transactional_db, root, wait):
    def click(client, address, code):
        try:
            return client.post(address, {"code": code}).status_code == 302 and is_in(client)
        finally:
            connection.close()

    first, second = signed_in(root), signed_in(root)
    phone = Phone(first.get(SET_UP).text)
    for client, address in ((first, SET_UP), (second, CODE)):
        with ThreadPoolExecutor(2) as threads:
            clicks = [threads.submit(click, twin(client), address, phone.code()) for _ in range(2)]
        assert [each.result() for each in clicks] == [True, True]
        wait(30)


def test_a_removal_sent_again_spares_the_next_phone(root, wait):
    anna, boss = User.objects.create(username="anna", is_staff=True), signed_in(root)
    enrol(signed_in(anna), wait)
    address = re.search(f'href="({HOME}remove/.*?)"', boss.get(HOME).text)[1]
    boss.post(address, {"reason": "Lost"})
    enrol(new_phone := signed_in(anna), wait)

    assert "Nothing changed" in boss.post(address, {"reason": "Lost"}, follow=True).text
    assert is_in(new_phone)
