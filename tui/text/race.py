"""The race to win, in words."""

from engine.victory.race import Alliance, Contender, Race, is_too_late
from engine.view.own import View
from tui.text.numbers import counted


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def place_text(race: Race) -> str:
    """Returns the player's place, as in "You are 2nd of 4, 412 behind"."""
    if len(race.contenders) == 1:
        return "You have met no rival" if race.unmet else "You have no rival"
    if race.lead is None:
        return "Scores come as the turn ends"
    if (lead := race.allied_lead) is not None:
        return f"Your alliance leads by {lead}" if lead >= 0 else f"An alliance leads you by {-lead}"
    if race.rank == 1:
        return f"You lead by {race.lead}" if race.lead else "You share the lead"
    return f"You are {ordinal(race.rank)} of {len(race.contenders)}, {-race.lead} behind"


def race_notes(race: Race) -> list[str]:
    """Returns what else bears on the race, the most important first."""
    notes = [f"{counted(race.unmet, 'rival')} not met"] if race.unmet else []
    notes += [f"{race.allied_score} with your ally"] if race.allied_score is not None else []
    return notes + ([f"{counted(race.turns_left, 'turn')} left"] if race.turns_left else [])


def is_behind(race: Race) -> bool:
    return race.rank > 1 if race.allied_lead is None else race.allied_lead < 0


def alliance_state(view: View, alliance: Alliance) -> str:
    """Returns whether the allies would share a victory, or why not."""
    if alliance.counts:
        return "win as one"
    if not alliance.is_matched:
        return "too unequal"
    return "too late to count" if is_too_late(view, alliance) else f"from turn {alliance.counts_from}"


def contender_text(one: Contender) -> str:
    score = "no score yet" if one.score is None else f"score {one.score}, {one.trend:+} in a year"
    force = "No force seen" if one.strength is None else f"Strength {one.strength}"
    return f"{one.empire.name}: {score}. Census {one.census}, {one.share}% of that known. {force}."
