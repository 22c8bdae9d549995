"""Finds a typing mistake, or a limit that is passed, in the text of a file."""

import re
from itertools import islice

from tomli import TOMLDecodeError

from engine.base.errors import BadData, require
from engine.base.field_types import MOST_RESOURCES, describe
from engine.base.schema import DEEPEST, TOO_DEEP
from engine.rules.galaxy import MOST_SYSTEMS
from engine.state.game import MOST_EMPIRES

_QUOTED = r""""(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+'"""
# Strings and comments. One that is never closed matches too, so that no stretch is searched twice.
_FREE_TEXT = re.compile(
    r'''"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#.*+"""
)
_KEY = rf"[ \t]*+(?:[\w-]++|{_QUOTED})[ \t]*+"
_INLINE_TABLE = rf"""[\s,]*+\{{(?:[^{{}}"']++|{_QUOTED})*+\}}"""

_DOTTED = rf"(?:{_KEY}\.){{{DEEPEST + 1}}}"
_BRACKETS = rf"""=[ \t]*+(?:[\[{{][^][{{}}"'#]*+){{{DEEPEST + 1}}}"""
_OPENED = rf"(?<=\n){_KEY}(?:\.{_KEY})*+{_BRACKETS}"
# A key may look like a number, but an = or a dot follows it.
_ENDLESS = r"[ \t]*+[+-]?[0-9](?:[\w.+-]{700}|[0-9_.]*+[eE][+-]?[0-9_]{18}(?![\w-]*+[ \t]*+[=.]))"
# The parser's memory grows with the square of a dotted key, and by over 100 bytes for each digit of a number.
_RUNAWAY = rf"[\n\[{{,=](?:(?P<deep>{_DOTTED}|{_OPENED})|{_ENDLESS})"
# Whatever runs away holds one of these, which are far quicker to look for.
_SIGNS = (rf"\.(?:{_KEY}\.){{{DEEPEST}}}", _BRACKETS, rf"[\n\[{{,=]{_ENDLESS}")
_RESOURCE = r"\[?(?:rules\.)?resources\.\w++(?:\]|(?:\.name)?[ \t]*+=)"
_LONG_STOCK = re.compile(rf"(?i)\n\[stock\](?:.*+\s++\w++[ \t]*+=){{{MOST_RESOURCES + 1}}}")
_LISTS = {"systems": MOST_SYSTEMS, "empires": MOST_EMPIRES}

# The first of these that is found in a bad line gives the advice.
_ADVICE = (
    (r"\x00", "the file holds NUL bytes, so it is damaged or is not text"),
    (r"\r", "save the file with Unix or Windows line ends"),
    (r"[“”„‘’«»]", 'use straight quotes, "like these"'),
    (r"[\xa0\u2000-\u200f\u202f\u3000\ufeff]", "retype the line: it holds an invisible character"),
    (r"[−–—]\d", "use a plain minus sign, -"),
    (r"^\s*```", "remove the lines of backticks, which came with the copied text"),
    (r"^\s*(//|;)", "start a comment with #"),
    (r"=\s*-?\d+([,' ]\d|\.\d+[.,]\d)", "write numbers like 1250.5, with a point and no separators"),
    (r"=\s*-?(\.\d|0\d|\d+\.(?!\d)|\d[\d.]*\s*%)", "write a plain number, like 0.5 or 12"),
    (r"(?i)=\s*(?!(?-i:true|false))(true|false|yes|no|on|off)\s*(#|$)", "write true or false, in lower case"),
    (r"=\s*(#|$)", "put a value after the ="),
    (r"=\s*\[?\s*(?!true|false)[^\W\d]", 'put text in quotes, "like this"'),
    (r"\\", "write a backslash twice"),
    (r"^\s*\[*[\w.]*(\w +\w|[^\W\x00-\x7f])[\w. ]*[=\]]", "put a key with spaces or accents in quotes"),
    (r'^[^"]*("[^"]*"[^"]*)*"[^"]*$', "close the quotes"),
    (r"^\s*\w[^=]*$", "write key = value"),
)


def check_limits(text: str) -> None:
    """Refuses at once what would take the parser long. The readers check each limit again, however spelt."""
    text = "\n" + _FREE_TEXT.sub(_emptied, text)
    for key, most in _LISTS.items():
        inline = re.search(rf"(?i)\n[ \t]*+{key}[ \t]*+=[ \t]*+\[(?:{_INLINE_TABLE}){{{most + 1}}}", text)
        too_many = inline or _more_than(most, rf"\[\[{key}\]\]", text)
        require(not too_many, f"expected at most {most:,} {key}", key)
    resources = f"expected at most {MOST_RESOURCES} resources"
    require(not _more_than(MOST_RESOURCES, _RESOURCE, text), resources, "resources")
    require(not _LONG_STOCK.search(text), resources, "stock")
    if any(re.search(sign, text) for sign in _SIGNS) and (found := re.search(_RUNAWAY, text)):
        line = text.count("\n", 0, found.end())
        problem = TOO_DEEP if found["deep"] else "this number is too long; amounts go up to 1,000,000,000"
        raise BadData(f"line {line}: {problem}")


def typing_mistake(error: TOMLDecodeError) -> BadData:
    """Returns the parser's complaint, with the line and what to do about it."""
    start = error.doc.rfind("\n", 0, error.pos) + 1
    line = error.doc[max(start, error.pos - 200) : error.pos + 200].partition("\n")[0]
    if error.msg.startswith(("Cannot", "Duplicate")):
        problem = "this key or table is given twice; keep one"
    else:
        advice = (advice for pattern, advice in _ADVICE if re.search(pattern, line))
        problem = f"{error.msg[0].lower()}{error.msg[1:]}; "
        problem += next(advice, "check the brackets, quotes and commas here and just above")
    shown = f", {describe(line.strip(' '))}" if line else ""
    return BadData(f"line {error.lineno}{shown}: {problem}")


def _emptied(free_text: re.Match[str]) -> str:
    """Drops a comment, and all but the line ends of a string: what a player wrote there is not syntax."""
    return "" if free_text[0].startswith("#") else '""' + "\n" * free_text[0].count("\n")


def _more_than(most: int, header: str, text: str) -> bool:
    return any(islice(re.finditer(rf"(?i)\n[ \t]*+{header}", text), most, None))
