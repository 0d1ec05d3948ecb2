"""The file of `--corrections`: a user's own scales, and the words to keep off a scale."""

import re
from collections import Counter
from typing import NamedTuple

from adjspark.english.morphology import fold
from adjspark.errors import AdjsparkError
from adjspark.escaping import without_secrets

MOST_LINES, MOST_CHARACTERS = 2_000, 100_000
_BETWEEN_WORDS = re.compile(r"[\s,;=]+")
_WORD = re.compile(r"\w+(?:[-']\w+)*")
_FORM = 'Write "name: weak < strong | weak < strong" or "not name: word word".'

Poles = list[list[list[str]]]  # one or two, each as lists of tied words, weakest first


class Corrections(NamedTuple):
    scales: dict[str, Poles]  # by name, in the file's order
    kept_off: dict[str, list[str]]  # by name, in lower case


def words_of(poles: Poles) -> list[str]:
    return [word for pole in poles for tier in pole for word in tier]


def read_corrections(path: str) -> Corrections:
    from adjspark.corpus.spreadsheet import read_whole  # look-ups need only the types above

    text, path = read_whole(path, "utf-8", remedy="Save it as UTF-8."), without_secrets(path)
    if len(text) > MOST_CHARACTERS or text.count("\n") > MOST_LINES:
        raise AdjsparkError(
            f"{path} is over the limit of {MOST_LINES:,} lines or {MOST_CHARACTERS:,} characters for "
            "corrections. List fewer."
        )
    if not text.strip():
        raise AdjsparkError(f"{path} is empty. Put a scale in it, or leave out --corrections.")
    found, listed = Corrections({}, {}), dict[str, list[str]]()
    for number, line in enumerate(text.replace("\ufeff", "").split("\n"), start=1):
        try:
            if _BETWEEN_WORDS.sub("", line := line.partition("#")[0]):
                _add(line, found, listed)
        except ValueError as error:
            raise AdjsparkError(f"{path}, line {number}: {error}") from None
    return found


def _add(line: str, found: Corrections, listed: dict[str, list[str]]) -> None:
    """`listed` has each scale's words, by its name in lower case."""
    name, colon, rest = (" ".join(part.split()) for part in line.partition(":"))
    if not (name and colon) or {"<", "|"} & set(name):
        raise ValueError(f"it does not start with a name and a colon. {_FORM}")
    poles = [list(map(_tier, side.split("<"))) for side in rest.split("|") if _BETWEEN_WORDS.sub("", side)]
    words, key = words_of(poles), fold(name).removeprefix("not ")
    if not words or rest.count("|") > 1:
        raise ValueError(f"it has {'more than two poles' if words else 'no words'}. {_FORM}")
    if key != fold(name):
        if {"<", "|"} & set(rest):
            raise ValueError(f"words to keep off a scale have no order or poles. {_FORM}")
        found.kept_off.setdefault(key, []).extend(words)
    elif key in listed:
        raise ValueError(f"an earlier scale is also named {name[:40]!r}. Join them, or rename one.")
    elif twice := [word for word, count in Counter(words).items() if count > 1]:
        raise ValueError(f"{twice[0]!r} is on it twice. Keep one.")
    else:
        found.scales[name], listed[key] = poles, words
    if both := set(listed.get(key, ())).intersection(found.kept_off.get(key, ())):
        raise ValueError(f"{min(both)!r} is both on and kept off {key[:40]!r}. Keep one.")


def _tier(text: str) -> list[str]:
    words = list(filter(None, _BETWEEN_WORDS.split(fold(text))))
    if not words:
        raise ValueError(f'a "<" needs a word on each side. {_FORM}')
    if bad := [word for word in words if not _WORD.fullmatch(word)]:
        raise ValueError(f"{bad[0][:40]!r} is not a word. {_FORM}")
    return words
