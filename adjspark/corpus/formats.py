"""Telling what a file holds, from its name and its opening."""

import codecs
import re

from adjspark.corpus.delimited import find_header
from adjspark.corpus.file_names import FORMAT_OF_EXTENSION
from adjspark.corpus.source import Source
from adjspark.errors import AdjsparkError
from adjspark.options import ReadOptions

_OPENING_BYTES = 8 << 10
_UNREADABLE = re.compile(
    rb"(?P<zip>PK\x03\x04)|(?P<office>\xd0\xcf\x11\xe0)|(?P<pdf>%PDF-)|(?P<rtf>\{\\rtf)"
    rb"|(?P<arrow>ARROW1|\xff\xff\xff\xff)|(?P<archive>7z\xbc\xaf|Rar!\x1a|\x04\x22\x4d\x18|.{257}ustar[\0 ])"
    rb"|(?P<mediawiki>(<\?xml[^>]*>\s*)?<mediawiki)",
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
}
_OFFICE_EXTENSIONS = frozenset({"xlsx", "xlsm", "docx", "pptx", "ods", "odt"})
_CONTENT = re.compile(
    rb'(?P<json>(\[\s*)?\{\s*"[^"\r\n]*"\s*:)|(?P<wikiextractor><doc (id|url|title)=)|(?P<wet>WARC/\d)'
    rb"|(?P<conllu>(#[^\r\n]*[\r\n]+)*1(-\d+)?(\t[^\t\r\n]+){5}\t(\d+|_)(\t[^\t\r\n]+){3}[\r\n])"
)
# Stricter than a header need be, since prose too may open with "Call, text, or write".
_DEFAULT_HEADER = re.compile(rb'([^\r\n]*[\t,;|])?"?text"?([\t,;|][^ ]|[\r\n])', re.IGNORECASE)
# An array, or an object whose first line stops short and goes on with a key.
_JSON_VALUES = re.compile(
    rb'\[\s*([{"\]]|$)|\{(?:[^\r\n]*[,{\[])?[ \t]*[\r\n]\s*"|\{[^\r\n]*\[\s*[\r\n][ \t]+\{'
)


def format_of(source: Source, options: ReadOptions) -> str:
    """One of FORMATS, or "json values" for JSON that does not keep to a record on each line."""
    if source.opening.startswith(b"PAR1") and b"\0" in source.opening:
        return "parquet"
    format = options.format or FORMAT_OF_EXTENSION.get(source.extension)
    if format == "parquet":
        return format
    _refuse_unless_text(source, options)
    head = source.head[:_OPENING_BYTES].removeprefix(codecs.BOM_UTF8).lstrip()
    if format is None:
        match = _CONTENT.match(head)
        format = str(match.lastgroup) if match else "csv" if _has_header(head, options) else "text"
    return "json values" if format == "json" and _JSON_VALUES.match(head) else format


def _has_header(head: bytes, options: ReadOptions) -> bool:
    """Spreadsheets save tab-separated text as .txt, and Spark's part files may have no extension."""
    if not options.text_field and not _DEFAULT_HEADER.match(head):
        return False
    lines = head[:1024].decode(errors="replace").splitlines()
    header = find_header(lines, [[options.text_field or "text"]])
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
