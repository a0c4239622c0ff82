"""Actions made on one node, and sockets open on another where the tests have Redis."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.staff.scenes import button_to, confirmation
from tests.support import backstage
from tests.support.api import start_match
from tests.support.lean import lean_service
from tests.support.processes import POSTGRESQL_URL
from tests.support.sockets import Socket

pytestmark = pytest.mark.postgresql

PASSWORD = "a long password"


def submit(client, address, **answers):
    client.get(address)
    return client.post(address, data=answers | {"csrfmiddlewaretoken": client.cookies["csrftoken"]})


def sign_in(node, password):
    with httpx.Client(base_url=node.url, trust_env=False, timeout=30) as client:
        return submit(client, "/admin/login/", username="anna", password=password)


@pytest.fixture(scope="module")
def nodes(tmp_path_factory):
    """The sweep is too slow to help, so whatever a socket hears was sent to it."""
    folder = tmp_path_factory.mktemp("moderated")
    with lean_service(folder, DURAK_SWEEP_SECONDS="600") as (installation, node):
        node.backstage(backstage.add_superuser, "anna", PASSWORD)
        other = installation.serve() if POSTGRESQL_URL else node
        yield node, other, sign_in(node, PASSWORD).cookies
        assert "Traceback" not in installation.logs(), installation.logs()


@pytest.fixture
def act(nodes):
    office, _, cookies = nodes
    with httpx.Client(base_url=office.url, cookies=cookies, trust_env=False, timeout=30) as client:

        def act(*what):
            answer = submit(client, confirmation(*what), reason="Because", length="day")
            assert answer.status_code == 302 and "login" not in answer.headers["Location"]

        yield act


@pytest.fixture
def table(nodes):
    node = nodes[1]
    vera, oleg = node.guest("Vera"), node.guest("Oleg")
    room = start_match(vera, oleg)
    with Socket(node, room["id"]) as hers, Socket(node, room["id"]) as his:
        yield room, oleg, hers.hello(vera.token), his.hello(oleg.token)


def test_an_open_socket_hears_of_each_action(act, table):
    room, oleg, hers, _ = table

    act("accounts/player", "reset_name", oleg.id)
    hers.until(lambda _: hers.room["seats"][1]["player"]["name"] != "Oleg")
    act("games/room", "replace_invite", room["id"])
    hers.until(lambda _: hers.room["invite"] != room["invite"])
    act("games/match", "abandon_match", room["match_id"])
    hers.until(lambda _: hers.match["status"] == "abandoned")
    act("games/room", "close_room", room["id"])
    assert hers.close_code() == 4410


@pytest.mark.parametrize(("kind", "code"), [("ban", 4403), ("remove_player", 4404)])
def test_the_player_is_cut_off_and_a_bot_plays_on(act, table, kind, code):
    _, oleg, hers, his = table
    act("accounts/player", kind, oleg.id)

    assert his.close_code() == code
    hers.until(lambda _: hers.room["seats"][1]["bot"] and hers.match["hand"]["turn"] == 0)


def test_failed_sign_ins_add_up_across_nodes(nodes):
    statuses = [sign_in(nodes[n % 2], "wrong").status_code for n in range(5)]

    assert statuses == [200] * 4 + [429]
    assert "Too many attempts" in sign_in(nodes[1], PASSWORD).text


def test_requests_at_one_moment_act_once(nodes):
    *both, cookies = nodes
    player, token = both[0].guest(), {"csrfmiddlewaretoken": cookies["csrftoken"]}

    def send(node, method, address, **options):
        with httpx.Client(base_url=node.url, cookies=cookies, trust_env=False, timeout=30) as to:
            return to.request(method, f"/admin/{address.removeprefix('/admin/')}", **options)

    def at_once(address, **answers):
        with ThreadPoolExecutor(6) as tabs:
            sent = [tabs.submit(send, to, "POST", address, data=answers | token) for to in both * 3]
        assert max(answer.result().status_code for answer in sent) < 400

    shown = send(both[0], "GET", f"accounts/player/{player.id}/change/").text
    at_once(button_to("reset_name", shown), reason="Reset at once")
    at_once(button_to("ban", shown), reason="Banned at once", length="day")
    at_once("accounts/forbiddenword/add/", word="gadzooks")
    at_once("accounts/forbiddenword/1/delete/", post="yes")
    at_once("accounts/forbiddenword/starter-list/")
    at_once(f"support/account/{player.id}/export/", reason="Exported at once")
    at_once("auth/group/add/", name="Night shift")

    trail = send(both[0], "GET", "moderation/action/").text
    reasons = ("Reset at once", "Banned at once", "Exported at once")
    for remark in (*reasons, "“gadzooks”", "Words added: 1"):
        assert trail.count(remark) == 1, remark
    assert trail.count("”</td>") == 2  # that word, and the one deleted
