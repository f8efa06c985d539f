"""The report as a file in Chromium."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def show(page, command, tmp_path):
    def open_report(files, *flags):
        (tmp_path / "in").mkdir()
        for name, text in files.items():
            (tmp_path / "in" / name).write_text(text, "utf-8")
        command(tmp_path / "in", "--format=html", "--output", tmp_path / "report.html", *flags)
        page.goto((tmp_path / "report.html").as_uri())

    return open_report


def test_a_sentence_leads_to_its_source_and_to_the_one_that_agrees(page, show):
    claim = "The orchard lost half of its pear trees in the May frost."
    echo = "Half of the orchard's pear trees were lost in the frost."
    files = {
        "a.txt": f"{claim} Cider is dear.",
        "b.txt": f"Geese 🪿🪿 flew south. {echo} It rained.",
    }
    show(
        files | {"c.txt": "Trains run hourly."},
        "--method=lead",
        "--sentences=1",
        "--query=May frost",
    )
    expect(page.locator(".question")).to_have_text("Question: May frost")
    page.locator(".sentence").click()
    expect(page.locator("mark.current")).to_have_text(claim)
    page.locator(".supporter").click()
    expect(page.locator(".agrees")).to_have_text(echo)

    page.emulate_media(media="print")
    expect(page.locator(".source:visible")).to_have_count(1)
    assert page.locator(".sources").evaluate("pane => pane.scrollHeight <= pane.clientHeight")


def test_any_of_thousands_of_rows_is_one_click_away(page, show):
    rows = [f"Parcel {n} reached depot {n * 7 % 501} after {n % 31} days." for n in range(5000)]
    show({"parcels.csv": "\n".join(["text", *rows])}, "--method=random")
    last = page.locator(".sentence").last
    last.click()
    expect(page.locator("mark.current")).to_have_text(last.inner_text())
    expect(page.locator("mark.current")).to_be_in_viewport()
    expect(page.locator(".sources > .gap")).to_contain_text("4,500 more documents not shown")


def test_hebrew_reads_right_to_left_though_it_starts_with_a_latin_name(page, show):
    show({"a.txt": "NASA שיגרה לוויין חדש לחקר האוקיינוסים ביום שני בבוקר."})
    for part in (".summary", ".sentence", ".text"):
        expect(page.locator(part)).to_have_css("direction", "rtl")
