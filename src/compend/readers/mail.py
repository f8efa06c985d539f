"""E-mail: what the sender wrote, without quoted replies or the signature."""

import email.errors
import re
from email.header import decode_header, make_header
from email.message import Message
from email.policy import Compat32
from email.utils import parsedate_to_datetime

from compend.errors import UsageError
from compend.readers.decoding import clean, decode, one_line
from compend.readers.markup import drop, paragraphs, parse_html
from compend.readers.source import Source
from compend.types import Document

_QUOTED_ELEMENTS = """//blockquote[@type="cite" or contains(@class, "gmail_quote")]
    | //*[contains(@class, "gmail_signature") or contains(@class, "moz-cite-prefix")
        or contains(@class, "yahoo_quoted")]"""
_FROM = "From|Von|De|Da|Van|Från|Fra|Od|От|发件人|差出人"
_HEADERS = rf"^\*?(?:{_FROM}) ?[:：].*+\n(?:\n?[^\n:：]{{2,20}}[:：].*+(?:\n|\Z)){{2,}}+"
_FORWARD = re.compile(
    rf"^(?:-{{2,20}} ?Forwarded [Mm]essage ?-{{2,20}}|Begin forwarded message:)\s*+(?:{_HEADERS})?",
    re.MULTILINE,
)
# Outlook quotes without marks: all that follows a rule or a copy of the headers is older.
_HISTORY = re.compile(
    rf"^-{{5}} ?Original Message ?-{{5}}|{_HEADERS}", re.MULTILINE | re.IGNORECASE
)
_ATTRIBUTION = re.compile(
    r"^(?:On|Am|Le|El|Il|Op|Em|Den) (?=.{0,60}\d)[^\n]{5,200}(?:\n[^\n]{0,100})?"
    r"(?:wrote|écrit ?|escribió|scritto|escreveu|(?:schrieb|schreef|skrev) .{0,100}):[ ]*$"
    r"|^.{1,200}(?:wrote|writes):[ ]*$(?=\s{1,4}>)",
    re.MULTILINE,
)
_NOISE = re.compile(
    r"^(?: ?>.*|Sent from my .{1,30}|Get Outlook for .{1,20}|_{10,})$", re.MULTILINE
)
_SIGNATURE = re.compile(r"^-- ?$", re.MULTILINE)


class _ShortHeaders(Compat32):
    """Cuts each header short, as parsing one takes time quadratic in its length."""

    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        return name, value[:2000]


def read(source: Source) -> list[Document]:
    data = source.data.removeprefix(b"\xef\xbb\xbf").lstrip()
    try:
        message = email.message_from_bytes(data, policy=_ShortHeaders())
        bodies = _bodies(source, message)
    except (TypeError, UnicodeError):  # raised by a header whose parameters are malformed
        raise source.damaged("an e-mail") from None
    subject = _header(message, "Subject")
    is_forward = bool(re.match(r"(?i)(?:fwd?|wg|tr|rv):", subject or ""))
    text = "\n\n".join(_own_words(body, is_forward) for body in bodies)
    return [Document(source.id, text.strip(), subject, _date(message))]


def _bodies(source: Source, part: Message) -> list[str]:
    if part.is_multipart():
        inner = [each for each in part.get_payload() if isinstance(each, Message)]
        if part.get_content_subtype() != "alternative":
            return [body for each in inner for body in _bodies(source, each)]
        inner.sort(key=lambda each: each.get_content_type() != "text/plain")
        choices = (_bodies(source, each) for each in inner)
        return next((bodies for bodies in choices if "".join(bodies).strip()), [])
    if part.get_content_disposition() == "attachment":
        name = one_line(part.get_filename() or "without a name")
        source.warn(f"{source.name}: left out the attachment {name}; save it to have it read")
        return []
    if part.get_content_type() == "text/html":
        root = parse_html(source, _text(source, part))
        drop(root, _QUOTED_ELEMENTS)
        return [paragraphs(root)]
    return [_text(source, part)] if part.get_content_type() == "text/plain" else []


def _text(source: Source, part: Message) -> str:
    data = part.get_payload(decode=True)
    assert isinstance(data, bytes)
    # Mailers write these two labels on text in any encoding, so they say nothing.
    declared = part.get_content_charset()
    declared = None if declared in ("us-ascii", "iso-8859-1") else declared
    try:
        text = clean(decode(source.name, data, source.encoding or declared))
    except UsageError:
        raise source.error("is in an unknown encoding; name a known one with --encoding") from None
    if str(part.get_param("format")).lower() == "flowed":
        joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?<!\n--) \n(?=[^>\n])", joint, text)
    return text


def _own_words(body: str, is_forward: bool) -> str:
    """A forwarded message is what its sender wants read, so only its headers go."""
    if is_forward and not _FORWARD.search(body):
        body = _HISTORY.sub("\f", body, count=1 + ("Original Message" in body))
    messages = _FORWARD.sub("\f", body).split("\f")
    kept = []
    for message in messages:
        latest, *older = _HISTORY.split(message, maxsplit=1)
        latest = _SIGNATURE.split(latest, maxsplit=1)[0]
        kept.append(_NOISE.sub("", _ATTRIBUTION.sub("", latest)).strip())
        if older:
            break
    return re.sub(r"\n{3,}", "\n\n", "\n\n".join(kept))


def _header(message: Message, name: str) -> str | None:
    raw = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    value = raw.encode("ascii", "surrogateescape").decode("utf-8", "replace")
    try:
        return (
            one_line(str(make_header(decode_header(value))) if value.isascii() else value) or None
        )
    except (LookupError, ValueError, email.errors.HeaderParseError):
        return one_line(value) or None


def _date(message: Message) -> str | None:
    try:
        return parsedate_to_datetime(_header(message, "Date") or "").date().isoformat()
    except (ValueError, OverflowError):
        return None
