"""The adviser's items as lines of text, and the place of each."""

from engine.adviser.advice import Advice
from tui.places import Place


def cautions(advice: Advice) -> str:
    """Says what else its order would do."""
    taken = f"It takes {' and '.join(advice.takes)} from the governor."
    return " ".join(filter(None, [taken * bool(advice.takes), "It cannot be undone." * advice.is_final]))


def advice_line(advice: Advice) -> str:
    return f"{advice.deed} ({advice.where.page}). {advice.reason} {cautions(advice)}".strip()


def place_of(advice: Advice) -> Place:
    at = advice.where
    return Place(at.page, at.system, at.planet, at.square, at.fleet, at.what, at.tab)
