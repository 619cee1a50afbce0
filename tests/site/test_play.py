"""A real game, shared."""

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from _engine import ROOT
from support.browser import violations
from support.reader import Player, setup_in

SCAN = """async (svg) => {
    const image = new Image(600, 600);
    const markup = new XMLSerializer().serializeToString(svg);
    image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
    await image.decode();
    const canvas = new OffscreenCanvas(600, 600).getContext("2d");
    canvas.fillStyle = getComputedStyle(svg).backgroundColor;
    canvas.fillRect(0, 0, 600, 600);
    canvas.drawImage(image, 0, 0, 600, 600);
    return jsQR(canvas.getImageData(0, 0, 600, 600).data, 600, 600)?.data;
}"""


def test_share_gives_a_link_its_qr_code_an_iframe_and_the_phone_s_sheet(visit, site):
    player = Player(visit, "chessboard/", "coins", "touch", color_scheme="dark")
    page, sheet = player.page, player.page.get_by_role("dialog")
    page.evaluate("void (navigator.share = async (given) => { window.sent = given.url })")
    page.add_script_tag(path=ROOT / "node_modules/jsqr/dist/jsQR.js")
    with player.sharing():
        challenge = sheet.locator("svg").evaluate(SCAN)
        assert challenge.startswith(f"{site}play/coins/?")
        assert "key" not in setup_in(challenge)
        sheet.get_by_role("button", name="Send…").tap()
        assert page.evaluate("sent") == challenge
        assert violations(page, ".share-sheet") == []

    with player.sharing("A new game"):
        sheet.get_by_role("button", name="Copy: Embed").tap()
        expect(sheet.get_by_role("status")).to_have_text("Embed copied.")
        line = page.evaluate("navigator.clipboard.readText()")
    frame = BeautifulSoup(line, "html.parser").iframe
    assert frame["src"] == f"{site}play/coins/"
    assert "web-share" in frame["allow"]

    page.set_content(line)
    expect(page.frame_locator("iframe").locator(".game-status")).to_contain_text("key")
