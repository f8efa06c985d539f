import pytest

from compend.errors import InputError

SRT = """1
00:00:01,000 --> 00:00:03,000
{\\an8}<i>The comet will</i>
be brightest

2
00:00:03,000 --> 00:00:05,000
[wind blows] in the year
2061

3
00:00:05,000 --> 00:00:07,000
- Are you sure?
- Quite.
4
00:00:07,000 --> 00:00:09,000
(laughter)
"""
VTT = """WEBVTT
Kind: captions

STYLE
::cue { color: white }

opening
00:01.000 --> 00:03.000 align:start
<v Ana>we found<00:02.000><c> the comet</c>

NOTE check the name

00:03.000 --> 00:05.000
<v Ana>we found the comet
near Vega &amp; Deneb

reply
00:05.000 --> 00:07.000
<v Tom>well done</v>
"""


@pytest.mark.parametrize("name", ["a.srt", "-"])
def test_subrip(blocks, name):
    expected = ["The comet will be brightest in the year 2061", "Are you sure?", "Quite."]
    assert blocks(name, SRT.replace("\n", "\r\n")) == expected


def test_webvtt_with_voices_and_rolling_lines(blocks):
    assert blocks("a.vtt", VTT) == ["we found the comet near Vega & Deneb", "well done"]


def test_no_cues(read):
    with pytest.raises(InputError, match="no timed cues"):
        read("a.srt", "Mars is red.")
