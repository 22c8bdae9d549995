"""News of battles, sieges and raids."""

from engine.rules.economy import CREDITS
from engine.rules.wording import goods_text
from engine.state import war
from engine.state.wars_and_treaties import at_war
from engine.view.names import name_of
from engine.view.own import View
from engine.war.reasons import reason_for
from engine.war.restless import garrison_needed
from tui.news.story import Gist, Story, Tone, several, side_name, system_name, tell
from tui.text.numbers import counted

VERDICTS = {
    war.Outcome.WON: (Tone.GOOD, "Victory"),
    war.Outcome.LOST: (Tone.BAD, "Defeat"),
    war.Outcome.DRAWN: (Tone.WARNING, "No decision"),
}


def _is_bloodless(battle: war.Battle) -> bool:
    return not (_losses(battle.ours) or _losses(battle.theirs))


def _retreated(side: war.Combatant) -> bool:
    return any(volley.retreated for volley in side.volleys)


def verdict_of(battle: war.Battle) -> tuple[Tone, str]:
    """Returns who holds the field, tempered by what it cost."""
    if battle.outcome is war.Outcome.WON and battle.ours.lost_heavily:
        return Tone.WARNING, "Costly victory"
    if battle.outcome is war.Outcome.LOST and _is_bloodless(battle):
        return (Tone.WARNING, "Retreat") if _retreated(battle.ours) else (Tone.BAD, "Defenceless")
    return VERDICTS[battle.outcome]


def _losses(side: war.Combatant) -> str:
    stranded = side.stranded
    shot = {tally.name: tally.destroyed - stranded.get(tally.name, 0) for tally in side.forces}
    fates = {
        "destroyed": [several(count, name) for name, count in shot.items() if count],
        "lost with their carriers": [several(count, name) for name, count in stranded.items()],
        "crippled": [several(tally.crippled, tally.name) for tally in side.forces if tally.crippled],
    }
    return "; ".join(f"{', '.join(units)} {fate}" for fate, units in fates.items() if units)


def battlefield(view: View, battle: war.Battle) -> str:
    return f"{'on the ground ' * battle.on_ground}at {system_name(view, battle.system)}"


def _falling_back(battle: war.Battle) -> str:
    """Words who fell back, which is all that happened in a battle with no losses."""
    if _retreated(battle.ours):
        return f": your {', '.join(several(t.count, t.name) for t in battle.ours.forces)} fell back"
    return ": they fell back" * _retreated(battle.theirs)


@tell.register
def _battle(event: war.Battle, view: View) -> Story:
    (tone, verdict), place = verdict_of(event), battlefield(view, event)
    ours, theirs = _losses(event.ours), _losses(event.theirs)
    text = f"{verdict} {place}, against {side_name(view, event.theirs.owners, event.system)}"
    if _is_bloodless(event):
        text += f"{_falling_back(event)}, with no loss to either side."
        return Story(tone if event.outcome is war.Outcome.LOST else Tone.PLAIN, text, "Galaxy", event.system)
    text += f". Your losses: {ours or 'none'}. Theirs: {theirs or 'none'}."
    if reason := reason_for(view.rules.war, event):
        text += f" {reason.text}"
    if event.salvage:
        text += f" The wrecks brought you {goods_text(view.rules, {CREDITS: event.salvage})}."
    # A battle that both sides really fought keeps a line of its own.
    gist = None
    if tone is Tone.GOOD and not ours and not event.salvage:
        gist = Gist("Won without loss", place)
    elif tone is Tone.BAD and not theirs and not any(volley.anti_ship for volley in event.ours.volleys):
        gist = Gist("Lost without a shot", place)
    return Story(tone, text, "Galaxy", event.system, gist=gist)


@tell.register
def _blockaded(event: war.Blockaded, view: View) -> Story:
    name = system_name(view, event.system)
    if event.lifted and (colony := view.empire.colony(event.system)) and colony.blockaded:
        return Story(Tone.PLAIN, f"The blockade of {name} lifted, but only briefly.", "Galaxy", event.system)
    if event.lifted:
        return Story(Tone.GOOD, f"The blockade of {name} has lifted.", "Galaxy", event.system)
    return Story(Tone.BAD, f"{name} is blockaded: nothing gets in or out.", "Galaxy", event.system)


@tell.register
def _besieged(event: war.Besieged, view: View) -> Story:
    text = f"You blockade {system_name(view, event.system)}. A fleet there can bombard it, or land troops."
    return Story(Tone.GOOD, text, "Galaxy", event.system)


@tell.register
def _bombarded(event: war.Bombarded, view: View) -> Story:
    name, target = system_name(view, event.system), event.target.capitalize()
    effect = f"{target} fell by {event.removed}" if event.removed else f"its {target} holds, for now"
    effect = "the colony is gone" if event.razed else effect
    text = f"{name} was bombarded with {counted(event.points, 'point')}: {effect}."
    if event.wrecked and not event.razed:
        text += f" Wrecked: {', '.join(event.wrecked)}."
    return Story(Tone.BAD if event.ours else Tone.PLAIN, text, "Galaxy", event.system)


@tell.register
def _conquered(event: war.Conquered, view: View) -> Story:
    name, other = system_name(view, event.system), side_name(view, [event.other], event.system)
    if event.ours:
        return Story(Tone.BAD, f"{name} has fallen to {other}.", "Galaxy", event.system)
    text = f"{name} is yours, taken from {other}."
    if (colony := view.empire.colony(event.system)) and colony.restless:
        text += f" It is restless, and needs a garrison of strength {garrison_needed(view.rules, colony)}."
    return Story(Tone.GOOD, text, "System", event.system)


@tell.register
def _siege_wore(event: war.SiegeWore, view: View) -> Story:
    left = f"{event.militia} militia" + f" and {event.batteries} of its batteries" * bool(event.batteries)
    landing = (
        f"Its shield holds for {counted(event.shield, 'more turn')}" if event.shield else "Troops can land"
    )
    text = f"The siege of {system_name(view, event.system)} leaves it {left}. {landing}."
    return Story(Tone.WARNING if event.ours else Tone.PLAIN, text, "System", event.system)


@tell.register
def _revolted(event: war.Revolted, view: View) -> Story:
    name = system_name(view, event.system)
    other = None if event.other is None else name_of(view, event.other)
    if not event.ours:
        return Story(
            Tone.GOOD, f"{name} has risen against {other}, and is yours again.", "System", event.system
        )
    fate = f"gone back to {other}" if other else "declared itself free"
    text = f"{name} has revolted and {fate}. Short of a garrison, the chance was {event.chance}%."
    return Story(Tone.BAD, text, "Galaxy", event.system)


@tell.register
def _calmed(event: war.Calmed, view: View) -> Story:
    name = system_name(view, event.system)
    text = f"{name} is no longer restless. Its garrison is free to leave."
    return Story(Tone.GOOD, text, "System", event.system, gist=Gist("No longer restless", name))


@tell.register
def _wearied(event: war.Wearied, view: View) -> Story:
    colonies = "1 colony" if event.colonies == 1 else f"{event.colonies} colonies"
    text = f"War weariness, now {event.weariness}, took a point of Morale from {colonies}."
    return Story(Tone.WARNING, text, "Diplomacy")


@tell.register
def _raided(event: war.Raided, view: View) -> Story:
    deeds = [f"stole {goods_text(view.rules, event.stolen)}"] * bool(event.stolen)
    deeds += [f"destroyed {counted(event.convoys, 'convoy')}"] * bool(event.convoys)
    sent = "" if event.origin is None else f" from {system_name(view, event.origin)}"
    band = f"Raiders{sent} with {counted(event.ships, 'ship')}"
    text = f"{band} {'seized' if event.arrived else 'still hold'} {system_name(view, event.system)}"
    text += ". Send armed ships to clear them." + f" They {', and '.join(deeds)}." * bool(deeds)
    return Story(Tone.BAD if event.arrived else Tone.WARNING, text, "Galaxy", event.system)


@tell.register
def _capitulated(event: war.Capitulated, view: View) -> Story:
    tone = Tone.GOOD if event.victor == view.empire.seat else Tone.WARNING
    loser, victor = name_of(view, event.loser), name_of(view, event.victor)
    text = f"{loser} has capitulated to {victor}."
    if event.freed:
        text += f" Of its colonies, {event.freed} broke away and {event.taken} went to the victor."
    return Story(tone, text, "Diplomacy", what=victor)


@tell.register
def _may_capitulate(event: war.MayCapitulate, view: View) -> Story:
    victor = name_of(view, event.victor)
    if not at_war(view.relations, view.empire.seat, event.victor):
        text = f"{victor} demanded that you capitulate, before the war ended."
        return Story(Tone.PLAIN, text, "Diplomacy", what=victor)
    text = f"{victor} demands that you capitulate. You may fight on."
    return Story(Tone.BAD, text, "Diplomacy", what=victor)
