"""Keeping e-mail addresses, phone numbers and card numbers out of snippets."""

import re
from collections.abc import Iterator

import numpy as np

from adjspark.english.contacts import BEFORE_ADDRESS, BEFORE_NUMBER, MAILING, PHONING, PRONOUNS
from adjspark.extraction.characters import code_points

# Unicode's noncharacters, which no text should hold. Not being printable, they cost plain snippets nothing.
BLANKS = {"email": "\ufdd0", "phone": "\ufdd1", "card": "\ufdd2"}
FEWEST_DIGITS, WIDEST_GAP = 7, 4  # in a number worth a look; the gap is from one digit to the next
CUE_REACH, LONGEST_NAME = 40, 64  # characters before a number, and before an @

_EMAIL_NAME = re.compile(r"(?:[\w%+-]|[.'’](?=\w))+")  # read backwards from the @
_EMAIL_HOST = re.compile(r"[\w-]{1,63}(?:\.[\w-]{1,63}){0,6}\.[^\W\d_]{2,24}")

_GAP = r"(?:[^\S\r\n]?[-‐‑–./][^\S\r\n]?|[^\S\r\n]{0,2}\r?\n|[^\S\r\n]{1,2})"
_DIGIT = rf"(?:\)?{_GAP}?\(?\d)"  # one more, however it is set off
_BRACKET = r"(?:\((?=\+?\d{1,5}\)))?"  # round a code, and not round the whole number
_PAUSE = r"[^\w\n+($£€¥]{1,3}"
_YEAR = r"(?:1[5-9]|20)\d\d(?!\d)"
_ORDINARY = rf"""(?:
    [$£€¥][ ]?\d+ | {_YEAR}(?:-\d\d-\d\d(?!\d))?
  | \d\d?[-./]\d\d?[-./]{_YEAR} | \d\d?/\d\d?(?:/\d\d)?(?!\d)  # dates
  | \d\d?-\d\d?-\d\d(?!-?\d) | \d\d?\.\d\d?\.\d\d(?!\.?\d)
  | \d\d?[.:]\d\d(?!\.?\d) | 0\d[03]0[ ]?[-–][ ]?[012]\d[03]0(?![-\d])  # a time, a small price, opening hours
)"""
_NUMBER = re.compile(
    rf"""
    (?: \b(?:{PHONING}){_PAUSE} (?:(?:{BEFORE_NUMBER}){_PAUSE}){{0,3}}
        (?!{_ORDINARY}) (?P<phone_after_cue>{_BRACKET}\d{_DIGIT}{{6,11}}) (?!{_DIGIT})
    )
    | (?P<phone_toll_free>1[38]00{_GAP}\d{{3}}{_GAP}\d{{3,4}})(?!\d)  # it begins like a year
    | {_ORDINARY}
    | (?!(?:1\d{{3}}{_GAP}){{3}}) (?P<card>  # not a row of rooms or prices
        \d{{4}}(?:{_GAP}\d{{4}}){{2}}(?:{_GAP}\d{{4}}(?:{_GAP}\d{{3,4}})?|{_GAP}\d)
      | \d{{4}}{_GAP}\d{{6}}{_GAP}\d{{4,5}} | [2-6]\d{{12,18}} | \d{{16}}
    )(?!\d)
    | (?P<phone>
        {_BRACKET}\+[ ]?\d{_DIGIT}{{7,14}}  # with a country code
      | {_BRACKET}(?!000)0\d{_DIGIT}{{7,13}}  # with a trunk prefix
      | (?:1{_GAP})?(?:\(?\d{{3}}\){_GAP}?|\d{{3}}{_GAP})\d{{3}}{_GAP}?\d{{4}}  # North America
      | \(\d{{2,4}}\){_DIGIT}{{7,9}} | 1\d\d{_GAP}\d{{4}}{_GAP}\d{{4}} | [6-9]\d{{4}}[ ](?!\d\d000)\d{{5}}
      | \d{{6,8}}(?!0000)\d{{4}}
      | (?!9\d\d-1|\d\d0-1|\d{{3}}-[1-9]\d[05]0)[2-9]\d\d-\d{{4}}  # local, unless it reads as a range
    )(?!\d)
    | \d+(?:\.\d+)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_GROUP = rf"(?!{_YEAR}|000\b)\d{{3,6}}\b"
_CUT_NUMBER = re.compile(
    rf"^{_GROUP}(?: {_GROUP})+"
    rf"|(?:(?<![\w.,$£€¥])\(?{_GROUP}\)?(?: {_GROUP})+|\+\d+(?: \(?\d+\)?)+|\b0\d+(?: \d\d){{2,}})$"
)
_CUT_EMAIL = re.compile(  # "write to jane." was taken for the end of a sentence
    rf"(\b(?i:{MAILING})(?: (?:{PRONOUNS}))?(?:{BEFORE_ADDRESS}) )(?!(?:{PRONOUNS})\b)[a-z][\w-]*\.$"
)
_MAY_BE_PRIVATE = re.compile(r"[@0-9]")
_BLANKED = re.compile(f"([{''.join(BLANKS.values())}])\\1*")
_LABELS = {blank: f"[{kind}]" for kind, blank in BLANKS.items()}


def masked(text: str) -> str:
    """With [email], [phone] or [card] in the place of each."""
    return labelled(blanked(text)) if _MAY_BE_PRIVATE.search(text) else text


def masked_snippet(snippet: str) -> str:
    """For one that was cut before it was masked, so that only a part may stand at its edge."""
    if snippet.endswith("."):
        snippet = _CUT_EMAIL.sub(r"\1[email]", snippet)
    return _CUT_NUMBER.sub("[number]", masked(snippet)) if _MAY_BE_PRIVATE.search(snippet) else snippet


def blanked(text: str) -> str:
    """Of the same length, so that any stretch of it can be cut out by position, and then `labelled`."""
    spans = sorted([*_addresses(text), *_numbers(text)], key=lambda span: (span[0], -span[1]))
    pieces, done = [], 0
    for start, end, kind in spans:
        if end > done:
            pieces += [text[done:start], BLANKS[kind] * (end - max(start, done))]
            done = end
    return "".join([*pieces, text[done:]])


def labelled(text: str) -> str:
    return _BLANKED.sub(lambda blanks: _LABELS[blanks[1]], text)


def _addresses(text: str) -> Iterator[tuple[int, int, str]]:
    at = 0
    while (at := text.find("@", at + 1)) > 0:
        name = _EMAIL_NAME.match(text[max(0, at - LONGEST_NAME) : at][::-1])
        if name and (host := _EMAIL_HOST.match(text, at + 1)):
            yield at - name.end(), host.end(), "email"


def _numbers(text: str) -> Iterator[tuple[int, int, str]]:
    """The pattern is slow, so it sees only the few places where many digits stand close together."""
    digits = np.flatnonzero(code_points(text) - np.uint32(ord("0")) < 10)
    firsts = np.flatnonzero(np.diff(digits, prepend=-np.inf) > WIDEST_GAP)
    counts = np.diff(firsts, append=len(digits))
    done = 0
    for first, count in np.c_[firsts, counts][counts >= FEWEST_DIGITS].tolist():
        start, done = max(done, int(digits[first]) - CUE_REACH), int(digits[first + count - 1]) + 1
        for found in _NUMBER.finditer(text, start, done):
            if found.lastgroup:
                yield *found.span(found.lastgroup), found.lastgroup.partition("_")[0]
