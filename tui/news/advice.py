"""The adviser's items as lines of text."""

from engine.adviser.advice import Advice


def cautions(advice: Advice) -> str:
    """Says what else its order would do."""
    taken = f"It takes {' and '.join(advice.takes)} from the governor."
    return " ".join(filter(None, [taken * bool(advice.takes), "It cannot be undone." * advice.is_final]))


def advice_line(advice: Advice) -> str:
    return f"{advice.deed} ({advice.where.page}). {advice.reason} {cautions(advice)}".strip()
