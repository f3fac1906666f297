from playwright.sync_api import expect
from preview.harness import edit, previewing
from preview.test_browser import browser, visiting

__all__ = ["browser"]
from support import deck


def test_the_statistics_tab_follows_the_analysis(browser, tmp_path):
    files = {"t.csv": "name,count,edges\na,2,RFRF\nb,3,RRFF\nc,1,FFFF\n"}
    project = deck(tmp_path, "[edges: ]", size=45, data="t.csv", edges="edges", files=files)
    with previewing(project) as address, visiting(browser, address) as page:
        page.keyboard.press("4")
        expect(page.locator(".findings")).to_contain_text("come in 3 shapes", timeout=20_000)
        edit(project / "t.csv", "FFFF", "FRFR")
        expect(page.locator(".findings")).to_contain_text("come in 2 shapes", timeout=20_000)
        with page.expect_popup() as opened:
            page.get_by_text("with pictures").click()
        expect(opened.value.get_by_role("img", name="A sample map")).to_be_visible(timeout=20_000)


def test_a_stray_comma_shows_under_the_real_headings_and_stops_the_report(browser, tmp_path):
    files = {"t.csv": "name,count,edges\na,2,RFRF\nb,3,RRFF\n"}
    project = deck(tmp_path, "[edges: ]", size=45, data="t.csv", edges="edges", files=files)
    with previewing(project) as address, visiting(browser, address) as page:
        page.keyboard.press("4")
        expect(page.get_by_text("with pictures")).to_be_visible()
        edit(project / "t.csv", "b,3", "b, the bend,3")
        expect(page.locator("#problems")).to_contain_text("a comma in an unquoted cell")
        expect(page.locator("#problems th")).to_have_text(["name", "count", "edges", "no heading"])
        with page.expect_popup() as opened:
            page.get_by_text("with pictures").click()
        expect(opened.value.get_by_role("heading", level=2)).to_contain_text("while the project has errors")
        expect(opened.value.get_by_role("listitem")).to_contain_text("t.csv:3:4: row 3")
