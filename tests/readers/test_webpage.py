import pytest

PARAGRAPHS = [
    "The comet will be brightest on Tuesday, when it passes the star Vega shortly after sunset.",
    "Astronomers found it in January, and its tail has since grown to the width of six moons.",
    "It will not return for nine hundred years, so the observatory is staying open all night.",
]
MARKED_UP = [
    PARAGRAPHS[0]
    .replace("brightest", "<em>bright</em>est")
    .replace("Vega", '<a href="/v">Vega</a>'),
    PARAGRAPHS[1].replace("tail", "<code>tail</code>") + '<sup><a href="#n1">[1]</a></sup>',
    PARAGRAPHS[2]
    .replace(", so", ",\n  so")
    .replace("nine hundred", "<q>nine</q>&nbsp;<b>hundred</b>"),
]
LINKS = "".join(f'<li><a href="/{name}">{name}</a></li>' for name in ("Home", "Shop", "Log in"))
BANNER = (
    '<div class="cookie-banner"><p>We use cookies to improve your visit to this site.</p></div>'
)
SITES = {
    "semantic": f"{BANNER}<nav>{LINKS}</nav><article>%s</article><footer>Our address</footer>",
    "divs": f'<div id="menu"><ul>{LINKS}</ul></div><div id="content">%s</div>{BANNER}',
    "header": f"<header>The Sky Gazette<ul>{LINKS}</ul></header>%s<aside>Read more here.</aside>",
    "form": f"<form><nav>{LINKS}</nav><div>%s</div></form>",
    "comments": '<main>%s</main><div id="comments"><p>First, and what a lovely comet!</p></div>',
}


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("site", SITES.values(), ids=SITES)
def test_the_article_without_the_site(blocks, site, count):
    article = "".join(f"<p>{text}</p>" for text in MARKED_UP[:count])
    assert blocks("a.html", f"<html><body>{site % article}</body></html>") == PARAGRAPHS[:count]


def test_a_saved_document_is_read_whole(blocks):
    page = """<style>p {}</style><h1>Sky</h1>Loose<br>text<br><br>More<!-- no -->
        <ul><li>One<li>Two</ul>
        <table><tr><td>A &lt;b&gt; &#27;[2Jcell<td>B</table><p hidden>No</p></body></html>Late"""
    expected = ["Sky", "Loose text", "More", "One", "Two", "A <b> cell", "B", "Late"]
    assert blocks("a.html", page) == expected


def test_title_date_and_a_declared_encoding_that_is_wrong(read):
    head = """<?xml version="1.0" encoding="iso-8859-1"?><html><title>Café
        sky</title><meta property="article:published_time" content="2026-03-14T20:00:00Z">"""
    (document,) = read("a.html", f"{head}<p>Łeba is dark.")
    assert (document.title, document.date) == ("Café sky", "2026-03-14")
    assert document.text == "Łeba is dark."


def test_a_power_is_not_run_into_its_number(blocks):
    assert blocks("a.html", "<p>On the 4<sup>th</sup>, 10<sup>-6</sup> g.") == [
        "On the 4th, 10⁻⁶ g."
    ]
