"""What stands around a scramble in a list: its number, its time and its date."""

import re

NUMBERING = re.compile(r"[ \t]*(?:(?:#|E|Extra ?)?\d+[.):](?!\d)|#?\d+[,;]?(?=\s)|\d+[,;](?!\d))")
DATE = re.compile(r"@(\d{4}-\d\d-\d\d[ \d:]*)")

_TIME = r"(?:\d{1,4}:){0,2}\d{1,5}[.,]\d{1,6}"
_SPLITS = rf"={_TIME}(?:\+{_TIME})*"
# A row of csTimer's statistics, up to its scramble: `3. (14.34+=3.10+9.24[a comment])`. A comment
# may hold brackets itself, so it ends at the first one that a wide gap follows, if there is one.
RESULT = re.compile(
    rf"\s*+(?P<number>{NUMBERING.pattern})?"
    rf"\s*+\(?(?P<time>DNF ?\({_TIME}\)|DNF|{_TIME}(?:\+2?(?![\d.,]|:\d))?)(?P<splits>{_SPLITS})?"
    r"(?:\[(?P<comment>(?s:.*?)(?=\][^\s\]]{0,99}(?:\s\s|\t))|[^\]]*)\])?"
    rf"(?P<late_splits>{_SPLITS})?\)?(?: ?s(?=:)|s)?:?(?=\s|$)"
)
_NAME = r"(?:\s*+(?i:scramble|setup|solution|algorithm|alg|moves)(?: ?#?\d+)? ?:)?"
_UNTIMED = re.compile(rf"\s*+(?:{NUMBERING.pattern})?{_NAME}")
_NAMED = re.compile(_NAME)

# A row of csTimer's CSV, perhaps under its header or out of a spreadsheet.
_CSV_ROW = re.compile(
    rf'\s*+(?:"?No\..*\n)?"?\d+"?([;,\t])"?(?:DNF\()?(?:{_TIME}|DNF)[)+]?"?\1'
    r'(?:"(?:[^"]|"")*+"|(?:(?!\1).)*+)\1"?(?P<scramble>[^";,\t\n]++)"?(?:\1.*)?\s*'
)
_STATISTICS = re.compile(r"\s*+.{0,80}csTimer.*\n(?:(?!\s*+\d+\. ).*\n){0,20}+(?=\s*+\d+\. )")


def pasted_row(text: str) -> str:
    """One solve as csTimer copies it, without the cells or the lines around its scramble."""
    if row := _CSV_ROW.fullmatch(text):
        return row["scramble"]
    heading = _STATISTICS.match(text)
    return text[heading.end() :] if heading else text


def label_end(text: str) -> int:
    """Where the moves of a text begin."""
    result = RESULT.match(text)
    is_timed = result and result.end() < len(text)  # a time alone is no list of moves
    found = _NAMED.match(text, result.end()) if result and is_timed else _UNTIMED.match(text)
    return found.end() if found else 0
