"""Telling posts, one to a line, from prose that is wrapped."""

import re
from statistics import fmean

from adjspark.english.wordlists import MINOR_WORDS, word_set

_BLANK_LINES = re.compile(r"\n\s*\n")
_FEWEST_LINE_ENDS = 3
_SAMPLED_LINE_ENDS = 1000
_NARROWEST_WRAP = 30
_LONGEST_MEAN_PARAGRAPH = 12  # lines
# Wrapped prose often breaks after one of these, a comma or a hyphen. A post hardly ever ends so.
_LEADING_WORDS = MINOR_WORDS - {"it"} | word_set("my your his its our their was were which")


def are_posts(text: str) -> bool:
    """True only if nothing suggests that the line ends within paragraphs come from wrapping."""
    lines = [line.strip() for line in _BLANK_LINES.sub("\n\n", text).split("\n")] + [""]
    ends = [at for at in range(len(lines) - 1) if lines[at] and lines[at + 1]]
    if len(ends) < _FEWEST_LINE_ENDS:
        return False
    breaks = [(lines[at], lines[at + 1]) for at in ends[:: len(ends) // _SAMPLED_LINE_ENDS | 1]]
    if fmean(line[-1] in ",-" or line.rsplit(maxsplit=1)[-1] in _LEADING_WORDS for line, _ in breaks) > 0.12:
        return False
    if fmean(not _ends_sentence(line) and below[0].islower() for line, below in breaks) < 0.5:
        return True
    width = max(len(line) for line, _ in breaks)
    full = fmean(len(line) + 1 + len(below.split(maxsplit=1)[0]) > width for line, below in breaks)
    last_lines = [lines[at] for at in range(len(lines) - 1) if lines[at] and not lines[at + 1]]
    has_paragraphs = len(ends) < _LONGEST_MEAN_PARAGRAPH * sum(map(_ends_sentence, last_lines))
    return not has_paragraphs and not (width >= _NARROWEST_WRAP and full > 0.9)


def _ends_sentence(line: str) -> bool:
    return line.rstrip("\"'”’)").endswith((".", "!", "?"))
