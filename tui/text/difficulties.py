"""What a difficulty gives the rivals, in words."""

from collections import Counter

from engine.newgame.setup import Setup
from engine.rules.galaxy import HeadStart
from tui.text.numbers import counted


def skills_text(setup: Setup) -> str:
    """Returns how many rivals have each skill, such as "2 standard, 3 novice"."""
    minds, counts = setup.rules.minds, Counter(setup.rival_minds)
    return ", ".join(f"{count} {minds[key].name.lower()}" for key, count in counts.items()) or "none"


def head_start_text(start: HeadStart) -> str:
    """Returns what each rival has beyond the standard home, or nothing if it has no head start."""
    colonies = "1 colony" if start.colonies == 1 else f"{start.colonies} colonies"
    parts = (colonies, start.colonies), (counted(start.credits, "credit"), start.credits)
    return " and ".join(part for part, amount in parts if amount)
