"""Numbers that the player types, read by the same kinds that read them from a file."""

from decimal import Decimal, InvalidOperation
from typing import get_args

from engine.base.errors import BadData, Refused
from engine.base.field_types import Amount, Count, Number, Price

AMOUNT: Number = get_args(Amount)[1]
COUNT: Number = get_args(Count)[1]
PRICE: Number = get_args(Price)[1]


def read_number(kind: Number, text: str) -> int:
    """Raises Refused, saying what would do."""
    try:
        value = Decimal(text)
    except InvalidOperation:
        raise Refused("That is not a number. Type one such as 12 or 0.25.") from None
    try:
        return kind.read(value, {})
    except BadData as bad:
        raise Refused(f"That will not do: {bad}.") from None


def number_text(kind: Number, value: int) -> str:
    """Writes a number exactly, so that it reads back the same."""
    return f"{Decimal(kind.write(value, True)):f}"
