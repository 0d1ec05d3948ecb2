"""Telling what a file holds, from its name and its opening."""

import codecs
import re
from collections import Counter

from adjspark.corpus.delimited import DELIMITERS, HEADER_SEARCH_LINES, find_header
from adjspark.corpus.file_names import named_format
from adjspark.corpus.source import Source
from adjspark.errors import AdjsparkError
from adjspark.options import ReadOptions

_OPENING_BYTES = 8 << 10
_TABLE_OPENING_BYTES = 64 << 10
_FEWEST_SEPARATORS = 10  # fewer may be careless typing
_UNREADABLE = re.compile(
    rb"(?P<zip>PK\x03\x04)|(?P<office>\xd0\xcf\x11\xe0)|(?P<pdf>%PDF-)|(?P<rtf>\{\\rtf)"
    rb"|(?P<arrow>ARROW1|\xff\xff\xff\xff)|(?P<archive>7z\xbc\xaf|Rar!\x1a|\x04\x22\x4d\x18|.{257}ustar[\0 ])"
    rb"|(?P<mediawiki>(<\?xml[^>]*>\s*)?<mediawiki)|(?P<python>\[?\{u?'\w+': )"
    rb"|(?P<labelled>(\w+/\w+: [^\n]*\n){3})",
    re.DOTALL,
)
_REMEDIES = {
    "zip": "a zip archive. Unpack it first",
    "archive": "an archive (tar, 7z, rar or lz4). Unpack it first",
    "office": "an office document. Save it as CSV UTF-8 or as plain text",
    "pdf": "a PDF. Convert it to plain text first",
    "rtf": "rich text. Save it as plain text",
    "arrow": "an Arrow file. Save it as Parquet",
    "mediawiki": "a MediaWiki dump. Run wikiextractor on it first",
    "python": "made of Python's literals. Convert each line with ast.literal_eval and json.dumps",
    "labelled": "made of records with a field on each line. Convert it to CSV or JSON lines",
}
_OFFICE_EXTENSIONS = frozenset({"xlsx", "xlsm", "docx", "pptx", "ods", "odt"})
_CONTENT = re.compile(
    rb'(?P<json>(\[\s*)?\{\s*"[^"\r\n]*"\s*:)|(?P<wet>WARC/\d)'
    rb"|(?P<wikiextractor><doc (id|url|title)=[^<\r\n]*>\s*[\r\n](?!\s*<[A-Za-z]))"
    rb"|(?P<conllu>(#[^\r\n]*[\r\n]+)*1(-\d+)?(\t[^\t\r\n]+){5}\t(\d+|_)(\t[^\t\r\n]+){3}[\r\n])"
)
# Stricter than a header need be, since prose too may open with "Call, text, or write".
_DEFAULT_HEADER = re.compile(rb'([^\r\n]*[\t,;|])?"?text"?([\t,;|][^ ]|[\r\n])', re.IGNORECASE)
_QUOTED_CELL = re.compile(rb'(?<![^\t,;|\r\n])"(?:[^"]++|"")*+"(?![^\t,;|\r\n])')
_MARKUP_LINE = re.compile(rb"(?:[^\r\n]*+[\r\n]++){0,4}?[ \t]*<[A-Za-z?!]")  # perhaps below a title
_WEB_PAGE = re.compile(rb"(?:[^<]++|<[?!](?!doctype))*+<(!doctype )?html[\s>]", re.IGNORECASE)
_WHOLE_ELEMENT = re.compile(rb"</([A-Za-z][\w.:-]*)>|<([A-Za-z][\w.:-]*+)\s[^<>]*/>")
_HTML_TAGS = frozenset(
    b"""a abbr article aside b big blockquote body br button caption center cite code dd del details div dl
    dt em figcaption figure font footer form h1 h2 h3 h4 h5 h6 head header hr i iframe img input ins kbd
    label li link main mark meta nav ol p pre q ref s script section small span strike strong style
    sub summary sup table tbody td th thead title tr tt u ul""".split()
)
# An array, or an object whose first line stops short and goes on with a key.
_JSON_VALUES = re.compile(
    rb'\[\s*([{"\]]|$)|\{(?:[^\r\n]*[,{\[])?[ \t]*[\r\n]\s*"|\{[^\r\n]*\[\s*[\r\n][ \t]+\{'
)


def format_of(source: Source, options: ReadOptions) -> str:
    """One of FORMATS, or "json values" for JSON that does not keep to a record on each line."""
    if source.opening.startswith(b"PAR1") and b"\0" in source.opening:
        return "parquet"
    format = named_format(source.piece.path, options)
    if format == "parquet":
        return format
    _refuse_unless_text(source, options)
    head = source.head.removeprefix(codecs.BOM_UTF8).lstrip()
    format = format or _format_of_content(head, options)
    return "json values" if format == "json" and _JSON_VALUES.match(head[:_OPENING_BYTES]) else format


def _format_of_content(head: bytes, options: ReadOptions) -> str:
    if match := _CONTENT.match(head[:_OPENING_BYTES]):
        return str(match.lastgroup)
    if _is_tagged(head):
        return "xml"
    return "csv" if _has_header(head, options) or _has_cells(head[:_TABLE_OPENING_BYTES]) else "text"


def _is_tagged(head: bytes) -> bool:
    """HTML is running text with markup. Other tags mark fields, most of which are not the text."""
    if not _MARKUP_LINE.match(head) or _WEB_PAGE.match(head[:_OPENING_BYTES]):
        return False
    return any((tag[1] or tag[2]).lower() not in _HTML_TAGS for tag in _WHOLE_ELEMENT.finditer(head))


def _has_cells(head: bytes) -> bool:
    """Nearly every line has as many separators as the rest. In prose, a space follows a comma."""
    lines = _QUOTED_CELL.sub(b"x", head) if b'"' in head else head
    rows = list(filter(None, map(bytes.strip, lines.splitlines()[:HEADER_SEARCH_LINES])))
    if len(rows) < 3:
        return False
    for delimiter in map(str.encode, DELIMITERS):
        is_tab = delimiter == b"\t"
        counts = Counter(row.count(delimiter) * (is_tab or delimiter + b" " not in row) for row in rows)
        [(count, times)] = counts.most_common(1)
        if times > 0.7 * len(rows) and count * times >= (1 if is_tab else _FEWEST_SEPARATORS):
            return True
    return False


def _has_header(head: bytes, options: ReadOptions) -> bool:
    """Spreadsheets save tab-separated text as .txt, and Spark's part files may have no extension."""
    if not options.text_field and not _DEFAULT_HEADER.match(head):
        return False
    lines = head[:1024].decode(errors="replace").splitlines(keepends=True)
    header = find_header(lines, [options.text_fields])
    return header is not None and len(header.cells) > 1


def _refuse_unless_text(source: Source, options: ReadOptions) -> None:
    opening, path = source.opening, source.path
    if match := _UNREADABLE.match(opening):
        kind = "office" if source.extension in _OFFICE_EXTENSIONS else str(match.lastgroup)
        raise AdjsparkError(f"{path} is {_REMEDIES[kind]}, or leave it out of the input.")
    if opening.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        marked = "utf-32" if opening.startswith(codecs.BOM_UTF32_LE) else "utf-16"
    else:
        marked = "utf-8" if opening.startswith(codecs.BOM_UTF8) else ""
    if marked and not codecs.lookup(options.encoding).name.startswith(marked):
        raise AdjsparkError(
            f"{path} is marked as {marked}, not {options.encoding}. Pass --encoding {marked}."
        )
    sample = min(len(source.head), _OPENING_BYTES)
    if source.head.count(b"\0", 0, sample) > 1 + sample // 500:  # web text has the odd stray NUL
        raise AdjsparkError(
            f"{path} is not {options.encoding} text. If it is UTF-16, pass --encoding utf-16-le or "
            "utf-16-be; if it is binary, leave it out of the input."
        )
