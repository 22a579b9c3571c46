from playwright.sync_api import expect

from tests.server.running import Server

NAME = """Zoë "<b>" O'Neil / 博士 [red]"""


def test_a_newcomer_picks_a_side_leaves_and_resumes_in_another_browser(visit, server):
    first = visit(server)
    expect(first.page.get_by_label("our house rule").first).to_be_checked()
    assert "key" not in first.page.url
    first.page.get_by_role("radio", name="The Autons").check()
    first.button("Start the game").click()
    first.wait()
    first.press("Another layout")
    address, stood = first.page.url, first.spot("auton-1")
    first.page.close()

    second = visit(server)
    second.page.get_by_role("link", name="The Autons, against the computer").first.click()
    second.wait()

    assert second.page.url == address
    assert second.spot("auton-1") == stood


def test_without_the_key_the_page_says_how_to_get_in(browser, server):
    with browser.new_page() as page:
        page.goto(server.url)

        expect(page.get_by_role("heading")).to_have_text("Open Timescoop by its link")


def test_an_author_s_names_stay_text(visit, tmp_path):
    side = (
        '[[scenario.sides]]\nid = "{}"\nname = """{}"""\nzone = {{ name = "anywhere", from_edge = 6 }}\nforces = [{}]\n'
    )
    soldier = f'{{ model = "UNIT Soldier", name = """{NAME}""" }}'
    file = tmp_path / "odd.toml"
    text = f'[scenario]\nid = "odd"\nname = """{NAME}"""\n'
    file.write_text(
        text + side.format("heroes", NAME, soldier) + side.format("monsters", "=1+1", '{ model = "Auton" }'), "utf-8"
    )
    server = Server(tmp_path / "data", "--content", str(file))
    try:
        player = visit(server).open_game(setup={"scenario": "odd"})
        player.press("Deploy")

        expect(player.page.get_by_role("heading", level=1)).to_have_text(NAME)
        expect(player.page.locator(".roster button").first).to_contain_text(NAME)
        expect(player.page.get_by_role("log")).to_contain_text(f"{NAME}: deployed")
    finally:
        server.kill()
