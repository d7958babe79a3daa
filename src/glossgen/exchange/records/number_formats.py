"""Excel's usual number formats, as an English copy of it shows them."""

import re
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal, localcontext

# Quoted or escaped text, a currency, a colour or a locale, padding, or a sign that stands for itself.
_LITERAL = r'"[^"]*"|\\.|\[\$[^\]]*\]|\[[A-Za-z]{3,}\]|[_*].|[-+$€£¥() ]'
_NUMBER = re.compile(
    rf"""(?x) (?P<before>(?:{_LITERAL})*)
    (?P<whole>[\#,]*0[0,]*(?<!,)) (?:\.(?P<decimals>0+))? (?P<exponent>E\+00)?
    (?P<after>(?:{_LITERAL}|%)*)"""
)
_DATE = re.compile(rf"(?:{_LITERAL}|[ymd/.,])+")
_DATE_PARTS = {"yyyy": "%Y", "yy": "%y", "mmmm": "%B", "mmm": "%b", "mm": "%m", "dddd": "%A", "ddd": "%a", "dd": "%d"}
_READERS_OWN_DATE = "mm-dd-yy"  # Excel shows this one as the reader's system does


def as_shown(value: object, number_format: str) -> str | None:
    """A cell's value in its format, or nothing if that is not one of the usual ones."""
    if isinstance(value, str | bool) or number_format in ("General", "@", _READERS_OWN_DATE):
        return in_general_format(value)
    sections = number_format.split(";")
    if isinstance(value, datetime) and _DATE.fullmatch(sections[0]):
        return re.sub(rf"{_LITERAL}|y+|m+|d+", lambda part: _date_part(part[0], value), sections[0])
    if not isinstance(value, int | float):
        return None
    if value < 0 and len(sections) > 1:
        return _number(-value, sections[1])
    return _number(value, sections[2] if value == 0 and len(sections) > 2 else sections[0])


def in_general_format(value: object) -> str:
    """A value with no format. A date is in ISO's form, which no reader can mistake."""
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if isinstance(value, float):
        return f"{value:.15G}"  # all the digits that Excel keeps
    return str(value).upper() if isinstance(value, bool) else str(value)


def _number(value: float, section: str) -> str | None:
    parts = _NUMBER.fullmatch(section)
    if not parts:
        return None
    is_percentage = "%" in re.sub(_LITERAL, "", parts["after"])
    number = Decimal(in_general_format(abs(value))) * (100 if is_percentage else 1)
    decimals = len(parts["decimals"] or "")
    width = parts["whole"].count("0") + (decimals + 1 if decimals else 0)
    with localcontext(rounding=ROUND_HALF_UP):
        digits = f"{number:0{width}{',' if ',' in parts['whole'] else ''}.{decimals}f}"
    if parts["exponent"]:
        digits = f"{float(number):.{decimals}E}"
    before, after = (re.sub(_LITERAL, lambda each: _literal(each[0]), parts[side]) for side in ("before", "after"))
    return f"{'-' if value < 0 else ''}{before}{digits}{after}"


def _date_part(part: str, date: datetime) -> str:
    if part in _DATE_PARTS:
        return date.strftime(_DATE_PARTS[part])
    return str({"m": date.month, "d": date.day}.get(part) or _literal(part))


def _literal(written: str) -> str:
    if written.startswith("[$"):
        return written[2:-1].partition("-")[0]
    return "" if written[0] in "[_*" else written.removeprefix("\\").strip('"')
