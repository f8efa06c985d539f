NOTES = """---
title: "Night notes"
date: 2026-03-14
---
Setting up
==========
Point the **finder** at [a bright *star*](https://example.org/a_(b)) and run `align`.[^1]
![The finder](finder.png) It ~~never~~ works.<!-- check -->

```python
align(star)
```

> [!NOTE]
> Dew forms after midnight.

1. Level the mount
   - [x] Lock the legs

| Part | Use |
|---|---|
| Cap | Keeps dust out |

<div>Tom &amp; Ana agree.</div>

[^1]: Vega will do.
"""


def test_prose_without_markup_or_code(blocks):
    assert blocks("a.md", NOTES) == [
        "Setting up",
        "Point the finder at a bright star and run align. It works.",
        "Dew forms after midnight.",
        *("Level the mount", "Lock the legs", "Part", "Use", "Cap", "Keeps dust out"),
        *("Tom & Ana agree.", "Vega will do."),
    ]


def test_front_matter_gives_title_and_date(read, blocks):
    (document,) = read("a.md", NOTES)
    assert (document.title, document.date) == ("Night notes", "2026-03-14")
    assert blocks("a.md", "---\nA rule is above.\n\n---\nAnd below.")[0] == "A rule is above."
