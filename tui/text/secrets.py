"""Secrets in words: where one lies, how it stands, and what to do about it."""

from engine.base.records import replace
from engine.galaxy.hexes import hexes_between, way_toward
from engine.rules.model import Rules
from engine.rules.secrets import Nature, SecretKind
from engine.rules.wording import effects_text
from engine.secrets.digging import digs_left
from engine.state.secrets import KnownSecret, Stage
from engine.view.own import View

STAGES = {
    Stage.RUMOURED: "rumoured",
    Stage.GUARDED: "guarded",
    Stage.BURIED: "undug",
    Stage.OPEN: "unclaimed",
    Stage.CLAIMED: "choose",
    Stage.SPENT: "taken",
    Stage.LOST: "caved in",
}


def whereabouts(view: View, known: KnownSecret) -> str:
    """Returns "at Vega", or the way from the nearest charted star to a system that is uncharted."""
    if place := view.chart.systems.get(known.system):
        return f"at {place.name}"
    there = replace(view.chart.systems[view.empire.home], q=known.q, r=known.r)
    near = min(view.chart.systems.values(), key=lambda system: hexes_between(system, there))
    away = hexes_between(near, there)
    return f"{away} hex{'es' * (away != 1)} {way_toward(near, there)} of {near.name}"


def lasting_text(rules: Rules, kind: SecretKind) -> str:
    """Says what a secret does for as long as it stands, or is held."""
    if kind.reach:
        return f"Raids within {kind.reach} jumps come from it, and end when it falls."
    held = effects_text(rules, kind.held)
    return f"Its holder gains, at every colony: {held}" if held else ""


def next_step(view: View, known: KnownSecret) -> str:
    """Says what the player can do about a secret, or what became of it."""
    kind = view.rules.secrets[known.kind]
    match known.stage:
        case Stage.RUMOURED:
            return "Explore toward its mark on the map."
        case Stage.GUARDED:
            return "Destroy its guards to take it."
        case Stage.BURIED if known.planet is None:
            return "A colony there can dig for its vault."
        case Stage.BURIED:
            planet = view.chart.systems[known.system].planet_name(known.planet or 0)
            return f"Dig on {planet}. {trenches_left(view.rules, known).capitalize()}."
        case Stage.OPEN:
            return "The first fleet to reach it claims it."
        case Stage.CLAIMED:
            return f'Choose by turn {known.until}. The default is "{next(iter(kind.choices.values())).name}".'
        case Stage.LOST:
            return "Its vault has caved in."
    if kind.nature is Nature.WORLD and not (view.empire.colony(known.system) or known.system in view.foreign):
        return "Its guards are gone, and it is free to settle."
    return f'You chose "{kind.choices[known.choice].name}".' if known.choice else "Others got there first."


def trenches_left(rules: Rules, ruin: KnownSecret) -> str:
    left = digs_left(rules, ruin)
    return f"{left} trench{'es' * (left != 1)} left"
