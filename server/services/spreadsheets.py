"""Writes CSV for the API and the commands, so that a spreadsheet never runs text as a formula."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from server.engine.names import printable

Line = Sequence[Any]
"""The cells of one line of a CSV file. None is an empty cell."""

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
# Words that Excel or pandas reads as a missing value, a boolean, infinity or an error.
_SPECIAL_WORD = re.compile(r"true|false|n/?a|<na>|nan|null|none|inf(inity)?|#.*|.*#(ind|qnan)")
# The words that may appear in a number, a date or a time, as in 1e5, 3 May or 2 pm.
_NUMBER_WORD = re.compile(
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(tember|t)?"
    r"|oct(ober)?|nov(ember)?|dec(ember)?|(?<=\d)[etz]|(?<=[\d ])[ap]m?\b"
)


def to_csv(lines: Iterable[Line]) -> str:
    """Format lines as CSV. Text that would be a formula gets an apostrophe in front."""
    written = io.StringIO()
    # Quote all text, so that a spreadsheet that splits on semicolons keeps a name in one cell.
    writer = csv.writer(written, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_safe(it) if isinstance(it, str) else it for it in line] for line in lines)
    return written.getvalue()


def to_file(columns: Line, pages: Iterable[Iterable[Line]]) -> Iterator[bytes]:
    """Yield a UTF-8 CSV file in chunks, one for each page of lines.

    The first chunk has the header and the first page, so an error in reading that page is raised
    before anything is yielded. The byte order mark at the start tells Excel that the file is UTF-8.
    """
    pages = iter(pages)
    yield to_csv([columns, *next(pages, ())]).encode("utf-8-sig")
    for page in pages:
        yield to_csv(page).encode()


def keep_as_text(text: str | None) -> str | None:
    """Put an apostrophe before a user's text if Excel or pandas would convert it to another type.

    Otherwise the name 007 would become the number 7, and 1/2 would become a date. Text that already
    starts with an apostrophe gets a second one, so removing one always restores the original.
    """
    if not text:
        return text
    plain = unicodedata.normalize("NFKC", text).strip().lower()
    rest = _NUMBER_WORD.sub("", plain)
    is_number = any(map(str.isdigit, rest)) and not any(map(str.isalpha, rest))
    return f"'{text}" if is_number or _SPECIAL_WORD.fullmatch(plain) or text[0] == "'" else text


def _safe(text: str) -> str:
    is_formula = unicodedata.normalize("NFKC", text).lstrip(" ").startswith(_FORMULA_STARTS)
    # `printable` is slow, and has nothing to replace in text that passes `isprintable`.
    return "'" * is_formula + (text if text.isprintable() else printable(text))
