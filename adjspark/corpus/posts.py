"""Telling posts, one to a line, from prose that is wrapped."""

import re
from itertools import pairwise
from statistics import fmean

from adjspark.english.wordlists import PHRASE_OPENERS

_BLANK_LINES = re.compile(r"\n\s*\n")
_FEWEST_LINE_ENDS = 3
_SAMPLED_LINE_ENDS = 1000
_NARROWEST_WRAP = 30
_LONGEST_MEAN_PARAGRAPH = 12  # lines


def are_posts(text: str) -> bool:
    """True only if nothing suggests that the line ends within paragraphs come from wrapping."""
    if text.count("\n") - 2 * text.count("\n\n") < _FEWEST_LINE_ENDS:  # the quick answer for most files
        return False
    lines = [line.strip() for line in _BLANK_LINES.sub("\n\n", text).split("\n")] + [""]
    ends = [at for at in range(len(lines) - 1) if lines[at] and lines[at + 1]]
    if len(ends) < max(_FEWEST_LINE_ENDS, lines.count("") / 2):  # blank lines already part the texts
        return False
    breaks = [(lines[at], lines[at + 1]) for at in ends[:: len(ends) // _SAMPLED_LINE_ENDS | 1]]
    width = sorted(len(line) for line, _ in breaks)[len(breaks) * 9 // 10]

    def is_full(line: str, below: str, share: float) -> bool:
        return len(line) + 1 + len(below.split(maxsplit=1)[0]) > share * width

    # Wrapping often breaks a phrase, and a post hardly ever ends within one.
    unfinished = [is_full(line, below, 0.8) for line, below in breaks if _is_unfinished(line)]
    if sum(unfinished) > 0.1 * len(breaks) or len(unfinished) > 0.4 * len(breaks):
        return False
    if fmean(not _ends_sentence(line) and below[0].islower() for line, below in breaks) < 0.5:
        return True
    # Sentences seem to run on, as they also do in posts without capitals or stops.
    paragraphs = sum(_ends_sentence(line) and not below for line, below in pairwise(lines))
    is_filled = width >= _NARROWEST_WRAP and fmean(is_full(line, below, 1) for line, below in breaks) > 0.9
    return not is_filled and len(ends) >= _LONGEST_MEAN_PARAGRAPH * paragraphs


def _is_unfinished(line: str) -> bool:
    return line[-1] in ",-" or line.rsplit(maxsplit=1)[-1].lower() in PHRASE_OPENERS


def _ends_sentence(line: str) -> bool:
    return line.rstrip("\"'”’)").endswith((".", "!", "?"))
