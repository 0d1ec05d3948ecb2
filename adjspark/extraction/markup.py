"""Text as its reader would see it: markup becomes a break or its character."""

import html
import re
import unicodedata
from collections.abc import Callable
from functools import partial

import numpy as np

from adjspark.english.wordlists import PHRASE_OPENERS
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
UNWRITTEN = re.compile(f"[{''.join(TYPOGRAPHY)}\ud800-\udfff]")  # the last are lone surrogates
DECOMPOSED = re.compile(r"\w[\u0300-\u036f]{1,9}")
BEFORE_CAPITAL = re.compile(r"\n(?<!\n\n)(?=[ \t]*([A-ZÀ-Þ]\S{0,40}))")
MID_SENTENCE = re.compile(r"^(.{30,160}[\w,])[ \r]*\n[ \t]*[a-z]", re.MULTILINE)
SAMPLED_CHARACTERS, SLACK = 20_000, 8

Replacement = Callable[[re.Match[str]], str]


def clean(text: str) -> str:
    return _cleaned(text, re.Pattern.sub)


def origins(text: str) -> tuple[np.ndarray, np.ndarray]:
    """For each character of the cleaned text, where its source starts and ends in this one."""
    starts, ends = np.arange(len(text)), np.arange(1, len(text) + 1)

    def traced(pattern: re.Pattern[str], replacement: Replacement, text: str) -> str:
        nonlocal starts, ends
        copies = np.ones(len(text), np.int64)  # a match's first character stands for all of it

        def replaced(found: re.Match[str]) -> str:
            new, (start, end) = replacement(found), found.span()
            copies[start:end] = 0
            copies[start], ends[start] = len(new), ends[end - 1]
            return new

        text = pattern.sub(replaced, text)
        starts, ends = starts.repeat(copies), ends.repeat(copies)
        return text

    _cleaned(text, traced)
    return starts, ends


def _cleaned(text: str, replace: Callable[[re.Pattern[str], Replacement, str], str]) -> str:
    """Each test is only a quick way of seeing that a pattern cannot match."""
    if "&" in text:
        text = replace(ENTITY, lambda entity: html.unescape(f"&{entity[1]};"), text)
    if "<" in text:
        text = replace(HIDDEN, lambda _: "\n\n", text)
        text = replace(TAG, lambda tag: "" if tag[1].lower() in INLINE_TAGS else "\n\n", text)
    if "-\n" in text or "-\r" in text:
        text = replace(HYPHEN_AT_LINE_END, _rejoin, text)
    if not text.isascii():
        if any(character in text for character in TYPOGRAPHY) or not _is_encodable(text):
            text = replace(UNWRITTEN, lambda found: TYPOGRAPHY.get(found[0], ""), text)
        if not unicodedata.is_normalized("NFC", text):
            text = replace(DECOMPOSED, lambda found: unicodedata.normalize("NFC", found[0]), text)
    if text.count("\n") > 2 * text.count("\n\n"):
        text = replace(BEFORE_CAPITAL, partial(_line_end, _wrapping_width(text)), text)
    return text


def _is_encodable(text: str) -> bool:
    try:
        return bool(text.encode())
    except UnicodeEncodeError:
        return False


def _wrapping_width(text: str) -> int | None:
    """The usual length of the long lines that end in mid-sentence, if there are any."""
    lengths = sorted(map(len, MID_SENTENCE.findall(text, 0, SAMPLED_CHARACTERS)))
    return lengths[len(lengths) // 2] if lengths else None


def _line_end(width: int | None, end: re.Match[str]) -> str:
    """Before a capital it is a break (Color: dark blue / Size chart), unless the line was only full."""
    text, at = end.string, end.start()
    line = text[max(at - 200, 0) : at].rpartition("\n")[2].rstrip()
    is_full = width is not None and width - len(end[1]) - SLACK < len(line) < width + 2 * SLACK
    return "\n" if is_full or not line or line.rsplit(maxsplit=1)[-1] in PHRASE_OPENERS else "\n\n"


def _rejoin(hyphen: re.Match[str]) -> str:
    """At a line end, "beau-tiful" loses its hyphen and "ice-cold" keeps it."""
    before = LAST_WORD.search(hyphen.string[max(0, hyphen.start() - 40) : hyphen.start()])
    first, last, known = before[0].lower() if before else "", hyphen[1].lower(), load_lexicon().rows
    return "" if first + last in known and f"{first}-{last}" not in known else "-"
