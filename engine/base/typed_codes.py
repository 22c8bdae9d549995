"""A list of numbers as a short code that a person can read out and type.

Each character holds four bits of a number, and a fifth that says whether the number goes on. The last three
characters are a checksum, which catches any one wrong character and any two that have changed places.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.base.errors import BadData, require

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LONGEST = 120
_LOOK_ALIKES = str.maketrans("OIL|U", "0111V")
_BASE, _MORE, _GROUP, _CHECKS = len(ALPHABET), 16, 4, 3
_PRIME = 32749  # the greatest that three characters can hold


def write_code(numbers: Sequence[int]) -> str:
    digits = []
    for number in numbers:
        while number >= _MORE:
            number, low = divmod(number, _MORE)
            digits.append(_MORE + low)
        digits.append(number)
    text = "".join(ALPHABET[digit] for digit in (*digits, *_checksum(digits)))
    starts = range(0, len(text) - 1, _GROUP)  # a last character alone joins the group before it
    return "-".join(text[start:end] for start, end in pairwise([*starts, len(text)]))


def read_code(typed: str) -> list[int]:
    """Returns a code's numbers, whatever its case, spaces and dashes. Raises BadData, naming any typo."""
    marks = [mark for mark in unicodedata.normalize("NFKC", typed[: 4 * LONGEST]) if not _separates(mark)]
    require(len(marks) > _CHECKS, "this is too short to be a code")
    require(len(marks) <= LONGEST, "this is too long to be a code")
    digits = []
    for place, mark in enumerate(marks, 1):
        plain = mark.upper().translate(_LOOK_ALIKES)
        require(len(plain) == 1 and plain in ALPHABET, f"character {place}, {mark!r}, is in no code")
        digits.append(ALPHABET.index(plain))
    if not _is_sound(digits):
        typos = list(_typos(digits, marks))
        raise BadData(
            typos[0] if len(typos) == 1 else "it has a typo: a character is wrong, missing or extra"
        )
    numbers, number, scale = [], 0, 1
    for digit in digits[:-_CHECKS]:
        number, scale = number + digit % _MORE * scale, scale * _MORE
        if digit < _MORE:
            numbers.append(number)
            number, scale = 0, 1
    return numbers


def _separates(mark: str) -> bool:
    return mark.isspace() or mark in "_.−" or unicodedata.category(mark) in ("Pd", "Cf")


def _checksum(digits: Sequence[int]) -> list[int]:
    remainder = 1  # so that a leading zero counts
    for digit in digits:
        remainder = (remainder * _BASE + digit) % _PRIME
    # Shifted past its own characters, so that the whole code divides by the prime.
    check = -remainder * _BASE**_CHECKS % _PRIME
    return [check // _BASE**place % _BASE for place in reversed(range(_CHECKS))]


def _is_sound(digits: Sequence[int]) -> bool:
    body = digits[:-_CHECKS]
    return body[-1] < _MORE and list(digits[-_CHECKS:]) == _checksum(body)


def _typos(digits: Sequence[int], marks: Sequence[str]) -> Iterator[str]:
    """Yields each single slip that would explain a bad checksum."""
    for at, mark in enumerate(marks):
        before, after = digits[:at], digits[at + 1 :]
        if any(_is_sound([*before, digit, *after]) for digit in range(_BASE)):
            yield f"character {at + 1}, {mark!r}, looks mistyped"
        if after and _is_sound([*before, after[0], digits[at], *after[1:]]):
            yield f"characters {at + 1} and {at + 2}, {mark + marks[at + 1]!r}, look swapped"
