"""The words for hostile natives, on the Galaxy, System and Diplomacy screens."""

from engine.diplomacy.natives import courtship_of, favour_wanted, toll, toll_would_cover
from engine.state.hostility import natives_are_roused
from engine.view.own import View
from tui.look.inks import Ink
from tui.text.numbers import counted
from tui.widgets.spans import Span


def hostility(view: View, system: int) -> Span:
    """Returns how they stand with the empire, in a few words."""
    if system in view.barred:
        return Span("! Hostile: bars lanes", Ink.BAD)
    if favour_wanted(view, system):
        return Span(f"Toll paid to turn {courtship_of(view, system).paid_until}", Ink.AMBER)
    return Span("Hostile only to others", Ink.GOOD)


def menace(view: View, system: int) -> str:
    if system not in view.barred:
        return "They let your fleets and supply pass."
    if not natives_are_roused(view.rules, view.turn):
        return f"From turn {view.rules.hostile_natives.from_turn} they fight all comers, and raid."
    return "They fight all comers, and raid a jump away."


def answers(view: View, system: int) -> list[tuple[str, str]]:
    """Returns each thing that the empire can do about them, with its terms."""
    if not (wanted := favour_wanted(view, system)):
        return []
    price = counted(toll(view, system), "credit")
    return [
        ("Pay", f"{price} buy peace to turn {toll_would_cover(view, system)}."),
        ("Court", f"{wanted} more favour wins peace for good."),
        ("Fight", "Destroy their ships to open the lanes."),
        ("Avoid", "Fleets go round, if there is a way."),
    ]
