"""Text as its reader would see it: markup becomes a break or its character."""

import html
import re
import unicodedata

from adjspark.extraction.lexicon import load_lexicon

ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
HIDDEN = re.compile(
    r"<(script|style)\b[^<>]{0,2000}>(?:[^<]|<(?!/?\1))*+</\1>|<!--(?:[^<-]|-(?!->)|<(?!!--))*+-->"
    r"|<(?:!doctype|\?xml|(?:td|th|hr|input|option|video|audio|iframe|details)\s)[^<>]{0,2000}+>",
    re.IGNORECASE,
)
# Attributes must have values, so that "a <b and c> d" stays text. HIDDEN has the tags that often lack them.
TAG = re.compile(r"</?([A-Za-z][\w:-]{0,30})(?:\s+[\w:-]+\s*=[^<>]{0,2000}+)?\s*/?>")
INLINE_TAGS = frozenset("a abbr b big cite code em font i mark s small span strong sub sup u".split())
HYPHEN_AT_LINE_END = re.compile(r"-(?<=\w-)\r?\n[ \t]*(?=(\w{1,40}))")
LAST_WORD = re.compile(r"\b\w*\Z")
TYPOGRAPHY = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\xad": "", "\ufeff": ""}


def clean(text: str) -> str:
    if "&" in text:
        text = ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]};"), text)
    if "<" in text:
        text = TAG.sub(lambda tag: "" if tag[1].lower() in INLINE_TAGS else "\n\n", HIDDEN.sub("\n\n", text))
    if "-\n" in text or "-\r" in text:
        text = HYPHEN_AT_LINE_END.sub(_rejoin, text)
    if not text.isascii():
        text = text.encode(errors="ignore").decode()  # drops lone surrogates
        for character, letters in TYPOGRAPHY.items():
            text = text.replace(character, letters)
        text = unicodedata.normalize("NFC", text)
    return text


def _rejoin(hyphen: re.Match[str]) -> str:
    """At a line end, "beau-tiful" loses its hyphen and "ice-cold" keeps it."""
    before = LAST_WORD.search(hyphen.string[max(0, hyphen.start() - 40) : hyphen.start()])
    first, last, known = before[0].lower() if before else "", hyphen[1].lower(), load_lexicon().rows
    return "" if first + last in known and f"{first}-{last}" not in known else "-"
