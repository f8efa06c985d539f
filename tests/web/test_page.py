"""The page in Chromium, against a running server."""

import json

import pytest

import compend

expect = pytest.importorskip("playwright.sync_api").expect

HOSTILE = "<script>alert(1)</script><img src=x onerror=alert(2)>"


@pytest.fixture
def example(page, url, examples):
    """The page with the example loaded, and the sentences that it should show for given choices."""
    page.goto(url)
    page.get_by_role("button", name="Try the example").click()
    documents = compend.read(examples)

    def sentences(**choices):
        return [each.text for each in compend.summarize(documents, **choices).sentences]

    expect(page.locator(".sentence")).to_have_text(sentences())
    return sentences


def upload(page, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_the_summary_follows_slider_question_and_trimming(page, example):
    shown = page.locator(".sentence")
    page.get_by_role("slider", name="Length").focus()
    for _ in range(6):
        page.keyboard.press("ArrowLeft")
    expect(shown).to_have_text(example(words=40))

    question = "Have hotel bookings been cancelled?"
    assert example(words=40, query=question) != example(words=40)
    page.get_by_label("Ask a question").fill(question)
    expect(shown).to_have_text(example(words=40, query=question))

    page.get_by_label("Most words").fill("300")
    page.get_by_label("Trim").check()
    expect(shown).to_have_text(example(words=300, query=question, trim=True))
    expect(page.locator("mark del").first).to_be_visible()


def test_two_methods_stand_side_by_side_each_with_its_own_sources(page, example):
    page.get_by_label("Compare with").select_option("lead")
    first, second = page.locator(".result").all()
    expect(second.locator(".sentence")).to_have_text(example(method="lead"))
    expect(first.locator(".sentence")).to_have_text(example())
    assert first.bounding_box()["y"] == second.bounding_box()["y"]

    second.locator(".sentence").first.click()
    expect(second.locator("mark.current")).to_have_text(example(method="lead")[0])
    expect(first.locator(".current")).to_have_count(0)


@pytest.mark.parametrize("width", [1300, 320])
def test_the_keyboard_goes_to_a_source_and_back_at_any_width(page, example, width):
    page.set_viewport_size({"width": width, "height": 640})
    last = page.locator(".sentence").last
    last.press("Enter")
    expect(page.locator("mark.current")).to_have_text(example()[-1])
    expect(page.locator("mark.current")).to_be_in_viewport()
    page.get_by_label(f"Back to sentence {len(example())} ").press("Enter")
    expect(last).to_be_focused()
    expect(last).to_be_in_viewport()
    assert page.locator("html").evaluate("root => root.scrollWidth") <= width


def test_copy_and_downloads_give_what_the_command_prints(
    page, example, command, examples, monkeypatch
):
    page.context.grant_permissions(["clipboard-read"])
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == " ".join(example())

    monkeypatch.chdir(examples)
    names = sorted(path.name for path in examples.glob("*.txt"))
    for label, format in {"Report": "html", "Markdown": "markdown", "JSON": "json"}.items():
        with page.expect_download() as download:
            page.get_by_role("button", name=label, exact=True).click()
        assert download.value.path().read_text("utf-8") == command(*names, f"--format={format}")


def test_an_uploaded_pdf_is_cited_by_page(page, url, fixtures, command):
    summary = json.loads(command(fixtures / "writer.pdf", "--format=json"))["sentences"]
    page.goto(url)
    upload(page, "writer.pdf", (fixtures / "writer.pdf").read_bytes())
    expect(page.locator(".sentence")).to_have_text([each["text"] for each in summary])
    expect(page.locator(".cite").last).to_contain_text(f"writer.pdf, page {summary[-1]['page']},")


def test_dropped_and_pasted_text_is_summarized_until_it_is_removed(page, url):
    page.goto(url)
    dropped = page.evaluate_handle("new DataTransfer()")
    dropped.evaluate("data => data.items.add(new File(['Owls hunt mice at night.'], 'owls.txt'))")
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    page.get_by_role("button", name="Paste text").click()
    page.get_by_label("Text to summarize").last.fill("Trains leave the coast every hour.")
    page.get_by_role("button", name="Add text").click()
    expect(page.locator(".source h4")).to_have_text(["owls.txt", "Pasted text 1"])

    page.get_by_label("Remove owls.txt").click()
    expect(page.locator(".sentence")).to_have_text(["Trains leave the coast every hour."])
    page.get_by_role("button", name="Remove all").click()
    expect(page.get_by_role("button", name="Try the example")).to_be_visible()


def test_markup_in_a_file_and_its_name_stays_text(page, url):
    page.goto(url)
    upload(page, f"{HOSTILE}.txt", f"The form holds {HOSTILE} as its title.".encode())
    expect(page.locator(".sentence")).to_have_text(f"The form holds {HOSTILE} as its title.")
    for place in ("#inputs", ".cite", ".source h4", "mark"):
        expect(page.locator(place)).to_contain_text(HOSTILE)
    page.get_by_label("Language").fill(HOSTILE)
    page.keyboard.press("Tab")
    expect(page.locator(".error").first).to_contain_text(HOSTILE)
    expect(page.locator(".desk script, .desk img")).to_have_count(0)


def test_errors_are_in_plain_words_and_pass(page, example, fixtures):
    upload(page, "locked.pdf", (fixtures / "locked.pdf").read_bytes())
    expect(page.locator(".failed")).to_contain_text("password")

    page.route("**/page/view/*", lambda route: route.abort())
    page.get_by_label("Most words").fill("50")
    expect(page.locator(".error").first).to_contain_text("Compend does not answer")
    expect(page.locator(".sentence")).to_have_count(0)

    page.unroute("**/page/view/*")
    page.get_by_label("Most words").fill("60")
    expect(page.locator(".sentence")).to_have_text(example(words=60))
    expect(page.locator(".error").first).to_be_hidden()


def test_the_token_comes_from_the_link_or_is_asked_for(page, serving):
    with serving("--token", "a+b=") as (url, _):
        page.goto(url)
        upload(page, "owls.txt", b"Owls hunt mice at night.")
        page.get_by_label("This server needs its token").fill("a+b=")
        page.keyboard.press("Enter")
        expect(page.locator(".sentence")).to_have_text("Owls hunt mice at night.")

        page.goto("about:blank")
        page.goto(f"{url}#token=a+b=")
        page.get_by_role("button", name="Try the example").click()
        expect(page.locator(".sentence").first).to_be_visible()
        assert page.url == url


def test_the_api_documentation_works_with_no_network(page, url):
    page.goto(f"{url}docs")
    page.locator('[data-path="/v1/summarize"]').click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"warnings"')
