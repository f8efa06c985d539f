from email.message import EmailMessage

import pytest

from compend.errors import InputError

OWN = "The dome is fixed. Łucja has the key."
HEADERS = "From: Ana <ana@example.org>\nSent: 2 March 2026 10:00\nTo: Tom\nSubject: Dome\n"


def message(body, subject="Re: Café", **options):
    mail = EmailMessage()
    mail["Subject"], mail["Date"] = subject, "Sat, 14 Mar 2026 20:00:00 +0100"
    mail.set_content(body, **options)
    return mail


@pytest.mark.parametrize(
    "body",
    [
        f"{OWN}\n\nOn Mon, 2 Mar 2026 at 10:00, Ana <\nana@example.org> wrote:\n\n> Is it?\n>> Eh?",
        f"Ana wrote:\n> Is it?\n\n{OWN}\n\nSent from my phone",
        f"{OWN}\n\nAm 02.03.2026 um 10:00 schrieb Ana:\n> Ist sie es?",
        f"{OWN}\n\n-----Original Message-----\n{HEADERS}\nIs it?",
        f"{OWN}\n\n________________________________\n{HEADERS}\nIs it?",
        f"{OWN}\n-- \nTom, caretaker",
    ],
)
@pytest.mark.parametrize("transfer", ["quoted-printable", "base64", "8bit"])
def test_only_the_senders_words(read, body, transfer):
    (document,) = read("a.eml", bytes(message(body, cte=transfer)))
    assert (document.text, document.title, document.date) == (OWN, "Re: Café", "2026-03-14")


@pytest.mark.parametrize(
    "quote",
    [
        '<div>On 2 March, Ana wrote:</div><blockquote class="gmail_quote">Is it?</blockquote>',
        f"<hr><div>{HEADERS.replace(chr(10), '<br>')}</div><p>Is it?</p>",
    ],
)
def test_html_mail(blocks, quote):
    mail = message(f"<p>{OWN}</p>{quote}", subtype="html", charset="iso-8859-2")
    assert blocks("a.eml", bytes(mail)) == [OWN]


@pytest.mark.parametrize(
    "rule", ["---------- Forwarded message ---------\n", "-----Original Message-----\n", ""]
)
def test_a_forwarded_message_is_kept(blocks, rule):
    mail = message(f"See below.\n\n{rule}{HEADERS}\n{OWN}", subject="FW: Dome")
    assert blocks("a.eml", bytes(mail)) == ["See below.", OWN]


def test_one_alternative_is_read_and_attachments_are_named(blocks, warned):
    mail = message(OWN)
    mail.add_alternative(f"<p>{OWN}</p>", subtype="html")
    mail.add_attachment("An invoice.", filename="invoice.txt")
    assert blocks("a.eml", bytes(mail)) == [OWN]
    assert "invoice.txt" in warned[0]


def test_flowed_lines_and_broken_headers(read):
    head = b"Date: soon\nSubject: =?nothing?q?Dome?=\nContent-Type: text/plain; charset=us-ascii"
    (document,) = read(
        "a.eml", head + b"; format=flowed; delsp=yes\n\nThe caf\xe9\x92s tele \nscope."
    )
    assert (document.text, document.date) == ("The café’s telescope.", None)


def test_a_header_that_trips_the_parser(read):
    with pytest.raises(InputError, match="is damaged"):
        read("a.eml", "Content-Type: text/plain; charset*=a; charset*1=b\n\nMars.")
