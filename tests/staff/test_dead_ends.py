"""Addresses that are nearly right."""

import pytest


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/docs/", "/docs"),
        ("/Docs", "/docs"),
        ("/docs/?a=1", "/docs?a=1"),
        ("/service/docs/", "/service/docs"),
        ("/admin", "/admin/"),
        ("/Admin/", "/admin/"),
        ("/admin/games/room?q=a", "/admin/games/room/?q=a"),
        ("/admin/second-factor", "/admin/second-factor/"),
    ],
)
def test_a_near_address_leads_to_its_page(moderator, typed, meant):
    answer = moderator.get(typed, follow=True)
    assert (answer.redirect_chain, answer.status_code) == ([(meant, 302)], 200)


def test_staff_get_a_page_where_apps_get_json(moderator):
    answer = moderator.get("/admin/nothing", follow=True)
    assert answer.status_code == 404 and "Go to the overview" in answer.text
    for address in ("/api/v1/nothing", "/api/v1/config/", "/docs/nothing"):
        assert moderator.get(address).json()["code"] == "not_found"
