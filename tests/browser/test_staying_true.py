"""What an open page says when people leave, or when what it asked about has passed."""

from functools import partial

from playwright.sync_api import expect

from tests.support import backstage
from tests.support.api import start_match
from tests.support.deals import until_one_is_out


def test_someone_who_went_out_and_then_left_wins_and_a_quitter_does_not(visit, node):
    people = [node.guest(name) for name in ("Vera", "Oleg", "Dina")]
    room, out = until_one_is_out(*people, seed_of=partial(node.backstage, backstage.next_seed))
    leaver = people.pop(out)
    leaver.delete(f"/rooms/{room['id']}/seats/{out}")
    people[0].resign(room["match_id"])
    room = start_match(people[0], leaver)
    leaver.delete(f"/rooms/{room['id']}/seats/1")
    people[0].resign(room["match_id"])

    rows = visit(app=leaver).open("/history").page.locator(".list li")
    expect(rows).to_contain_text(["is the durakA bot finished it for you.", "You win!"])
    assert "A bot finished" not in rows.last.inner_text()
    online = leaver.get("/me/stats")["modes"][0]
    assert (online["wins"], online["left"]) == (1, 1)


def test_a_question_closes_with_its_hand_and_the_result_names_no_quitter(visit, node):
    vera, oleg, dina = people = [node.guest(name) for name in ("Vera", "You", "Dina")]
    room = start_match(*people, rules={"seats": 3, "penalty_limit": 2})
    match_id = room["match_id"]
    phone = visit(app=vera).open(f"/play/{room['id']}").at_table()
    dialog = phone.page.locator("dialog")

    oleg.ready(room, abandon=match_id)
    phone.press("Agree")
    expect(dialog).to_be_visible()
    oleg.resign(match_id)
    expect(dialog).to_be_hidden()

    vera.move(vera.view(match_id), type="deal")
    phone.press("Menu", "Resign")
    dina.delete(f"/rooms/{room['id']}/seats/2")
    oleg.resign(match_id)
    expect(dialog).to_be_hidden()
    phone.sees("Match won by you.")
    phone.sees("You #2 resigns.")


def test_a_deleted_name_leaves_the_lobby_with_its_player(visit, node):
    vera, oleg = node.guest("Vera"), node.guest("Oleg")
    room = oleg.join(vera.open_room())
    phone = visit(app=vera).open(f"/play/{room['id']}")
    phone.press("Oleg", "Report")
    oleg.delete("/me")
    phone.sees("Someone has left the table.")
    phone.sees("Report Player 2")
    assert "Oleg" not in phone.page.content()

    phone.open(f"/play/{room['id'][:-1]}").sees("This link has been cut short or altered.")
    phone.excuse("status of 404")
