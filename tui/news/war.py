"""News of battles, sieges and raids."""

from collections.abc import Sequence

from engine.rules.wording import goods_text
from engine.state import war
from engine.view import View
from tui.news.story import Gist, Story, Tone, system_name, tell

_VERDICTS = {
    war.Outcome.WON: (Tone.GOOD, "Victory"),
    war.Outcome.LOST: (Tone.BAD, "Defeat"),
    war.Outcome.DRAWN: (Tone.WARNING, "No decision"),
}


def losses_text(tallies: Sequence[war.Tally]) -> str:
    fates = {
        "destroyed": [f"{tally.destroyed} {tally.name}" for tally in tallies if tally.destroyed],
        "crippled": [f"{tally.crippled} {tally.name}" for tally in tallies if tally.crippled],
    }
    return "; ".join(f"{', '.join(units)} {fate}" for fate, units in fates.items() if units) or "none"


@tell.register
def _battle(event: war.Battle, view: View) -> Story:
    tone, verdict = _VERDICTS[event.outcome]
    place = f"{'on the ground ' * event.on_ground}at {system_name(view, event.system)}"
    if not any(tally.destroyed or tally.crippled for tally in (*event.ours.forces, *event.theirs.forces)):
        text = f"{verdict} {place}, against {event.theirs.name}, with no loss to either side."
        return Story(tone if event.outcome is war.Outcome.LOST else Tone.PLAIN, text, "Galaxy", event.system)
    losses = f"Our losses: {losses_text(event.ours.forces)}. Theirs: {losses_text(event.theirs.forces)}."
    text = f"{verdict} {place}, against {event.theirs.name}. {losses}"
    # A battle that cost us something keeps a line of its own.
    unscathed = not any(tally.destroyed or tally.crippled for tally in event.ours.forces)
    gist = Gist("Won without loss", place) if unscathed and tone is Tone.GOOD else None
    return Story(tone, text, "Galaxy", event.system, gist=gist)


@tell.register
def _blockaded(event: war.Blockaded, view: View) -> Story:
    name = system_name(view, event.system)
    if event.lifted:
        return Story(Tone.GOOD, f"The blockade of {name} has lifted.", "Galaxy", event.system)
    return Story(Tone.BAD, f"{name} is blockaded: nothing gets in or out.", "Galaxy", event.system)


@tell.register
def _besieged(event: war.Besieged, view: View) -> Story:
    text = f"We blockade {system_name(view, event.system)}. A fleet there can bombard it, or land troops."
    return Story(Tone.GOOD, text, "Galaxy", event.system)


@tell.register
def _bombarded(event: war.Bombarded, view: View) -> Story:
    name, target = system_name(view, event.system), event.target.capitalize()
    effect = f"{target} fell by {event.removed}" if event.removed else f"its {target} holds, for now"
    text = (
        f"{name} was bombarded with {event.points} points: {'the colony is gone' if event.razed else effect}."
    )
    return Story(Tone.BAD if event.ours else Tone.PLAIN, text, "Galaxy", event.system)


@tell.register
def _conquered(event: war.Conquered, view: View) -> Story:
    name = system_name(view, event.system)
    if event.ours:
        return Story(Tone.BAD, f"{name} has fallen to {event.other}.", "Galaxy", event.system)
    return Story(Tone.GOOD, f"{name} is ours, taken from {event.other}.", "System", event.system)


@tell.register
def _raided(event: war.Raided, view: View) -> Story:
    deeds = [f"stole {goods_text(view.rules, event.stolen)}"] * bool(event.stolen)
    deeds += [f"destroyed {event.convoys} convoy{'s' * (event.convoys > 1)}"] * bool(event.convoys)
    band = f"Raiders in {event.ships} ship{'s' * (event.ships > 1)}"
    text = f"{band} {'seized' if event.arrived else 'still hold'} {system_name(view, event.system)}"
    text += "".join(f", and {deed}" for deed in deeds) + ". Send armed ships to clear them."
    return Story(Tone.BAD if event.arrived else Tone.WARNING, text, "Galaxy", event.system)


@tell.register
def _capitulated(event: war.Capitulated, view: View) -> Story:
    tone = Tone.GOOD if event.victor == view.empire.name else Tone.WARNING
    return Story(tone, f"{event.loser} has capitulated to {event.victor}.", "Diplomacy")


@tell.register
def _may_capitulate(event: war.MayCapitulate, view: View) -> Story:
    return Story(Tone.BAD, f"{event.victor} demands that you capitulate. You may fight on.", "Diplomacy")
