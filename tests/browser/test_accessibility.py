from tests.browser import firefox
from tests.browser.visitor import play

SERIOUS_FINDINGS = """async options => {
  const {violations} = await axe.run({resultTypes: ["violations"], ...options});
  return violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes.map(node => node.target)}`);
}"""
LIGHT, DARK = ("light", {}), ("dark", {"runOnly": ["cat.color"]})
SCHEMES = [LIGHT] if firefox.PATH else [DARK, LIGHT]  # Playwright cannot turn Firefox dark


def test_axe_finds_nothing_serious_in_light_or_dark(visit, node, npm_file):
    axe = npm_file("axe-core/axe.min.js").read_text()
    vera = visit()
    findings = {}

    def check(text):
        vera.sees(text)
        if not vera.page.evaluate("'axe' in window"):
            vera.page.evaluate(axe)
        for scheme, options in SCHEMES:
            vera.page.emulate_media(color_scheme=scheme)
            if found := vera.page.evaluate(SERIOUS_FINDINGS, options):
                findings[text, scheme] = found

    vera.open("/").choose("Two against two")
    vera.page.get_by_text("More rules").click()
    check("Easy")
    vera.open(node.guest("Oleg").open_room(preset="teams")["invite"]["url"])
    check("Oleg invites you")
    vera.press("Join")
    check("Pick a team")
    vera.press("Team 2")
    check("Invite a friend")

    play(vera.start(), moves=1)
    vera.wait_for_turn()
    check("Fox")
    vera.press("Menu")
    check("Latest moves")
    vera.press("Close")
    vera.resign()
    check("Your team are the duraks")
    vera.press("Scorecard")
    check("How the deal is checked")
    vera.open(f"/replay/{vera.room()['match_id']}")
    check("The cards are dealt.")

    for address, text in [
        ("/history", "Your team are the duraks"),
        ("/verify", "Drop a record"),
        ("/rules", "The aim"),
        ("/account", "Delete my account"),
    ]:
        vera.open(address)
        check(text)
    assert findings == {}
