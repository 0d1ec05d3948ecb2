"""Text as its reader would see it: markup becomes a break or its character."""

import html
import re
import unicodedata

ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
HIDDEN = re.compile(r"<(script|style)\b[^<>]{0,2000}>(?:[^<]|<(?!/?\1))*+</\1>|<!--[^<>]*+-->", re.IGNORECASE)
# Attributes must have values, so that "a <b and c> d" stays text.
TAG = re.compile(r"</?([A-Za-z][\w:-]{0,30})(?:\s+[\w:-]+\s*=[^<>]{0,2000}+)?\s*/?>")
INLINE_TAGS = frozenset(
    [
        "a",
        "abbr",
        "b",
        "big",
        "cite",
        "code",
        "em",
        "font",
        "i",
        "mark",
        "s",
        "small",
        "span",
        "strong",
        "sub",
        "sup",
        "u",
    ]
)
HYPHEN_AT_LINE_END = re.compile(r"-(?<=\w-)\r?\n[ \t]*(?=\w)")
LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}


def clean(text: str) -> str:
    if "&" in text:
        text = ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]};"), text)
    if "<" in text:
        text = TAG.sub(lambda tag: "" if tag[1].lower() in INLINE_TAGS else "\n\n", HIDDEN.sub("\n\n", text))
    if "-\n" in text or "-\r" in text:
        text = HYPHEN_AT_LINE_END.sub("-", text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
        for ligature, letters in LIGATURES.items():
            text = text.replace(ligature, letters)
    return text
