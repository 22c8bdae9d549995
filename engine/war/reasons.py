"""The one sentence that says why a battle went as it did."""

from typing import NamedTuple

from engine.base.records import Record
from engine.rules.war import WarRules
from engine.state.war import Battle, Combatant, Handicap, Outcome
from engine.war import advantages as weighing
from engine.war.advantages import Advantage, advantages, cost_in_line, share_lost

# These choose the words, and change nothing in play.
TELLING, STRIKING = 110, 150  # the least advantage that is a reason, and that is worth an "although"


class Reason(Record, frozen=True):
    """`cause` is an `Advantage` of the winner's, or "unarmed", "close" or "drawn"."""

    cause: str
    text: str


class _Party(NamedTuple):
    side: Combatant
    they: str
    their: str


def reason_for(war: WarRules, battle: Battle) -> Reason | None:
    """Returns why the battle ended as it did, or None if its record has no lines to judge by."""
    if not all(side.volleys and side.volleys[0].ranks for side in (battle.ours, battle.theirs)):
        return None
    us, them = _Party(battle.ours, "you", "your"), _Party(battle.theirs, "they", "their")
    if battle.outcome is Outcome.DRAWN:
        return Reason("drawn", _undecided(battle))
    winner, loser = (us, them) if battle.outcome is Outcome.WON else (them, us)
    opening = f"{winner.they.capitalize()} won"
    if not any(volley.anti_ship for volley in loser.side.volleys):
        target = "troops" if battle.on_ground else "a ship"
        return Reason("unarmed", f"{opening} because {loser.they} had nothing that could fire on {target}.")
    found = advantages(war, winner.side, loser.side)
    best, worst = max(found, key=found.__getitem__), min(found, key=found.__getitem__)
    if loser.side.volleys[-1].retreated and share_lost(loser.side) < share_lost(winner.side):
        best = Advantage.NERVE
    elif found[best] < TELLING:
        return Reason("close", f"{opening} a close fight, in which neither side had a clear edge.")
    text = f"{opening} because {_clause(war, best, winner, loser)}"
    if (idle := weighing.reserves_left(loser.side)) * 2 >= cost_in_line(loser.side):
        text += f", and {idle} Cr of {loser.their} reserves never came up"
    elif found[worst] * STRIKING <= weighing.EVEN**2:
        text += f", although {_clause(war, worst, loser, winner)}"
    return Reason(best.value, f"{text}.")


def _undecided(battle: Battle) -> str:
    sides, rounds = (battle.ours, battle.theirs), len(battle.ours.volleys)
    ours, theirs = map(share_lost, sides)
    if all(side.volleys[-1].retreated for side in sides):
        how = "both sides fell back in the same round"
    elif all(_is_spent(side) or side.volleys[-1].retreated for side in sides):
        how = "neither side had an armed unit left in the fight"
    else:
        how = f"neither line broke in {rounds} round{'s' * (rounds != 1)}"
    return f"Nobody won because {how}: you lost {ours}% of your force, and they {theirs}%."


def _is_spent(side: Combatant) -> bool:
    armed = {rank.name for rank in weighing.opening(side) if rank.anti_ship}
    return all(tally.destroyed >= tally.count for tally in side.forces if tally.name in armed)


def _clause(war: WarRules, cause: Advantage, one: _Party, other: _Party) -> str:
    """Words an advantage that `one` had over the `other`."""
    ours, theirs = one.side, other.side

    def told(side: Combatant, foe: Combatant, flights: bool, rules: WarRules = war) -> int:
        return weighing.effect_on(rules, weighing.of_kind(side, flights), foe) // 10

    match cause:
        case Advantage.NUMBERS:
            costs = [cost_in_line(side, bases=False) for side in (ours, theirs)]
            lines = "{} Cr to {}".format(*(costs if all(costs) else map(cost_in_line, (ours, theirs))))
            return f"{one.they} outweighed {other.their} line by {lines}"
        case Advantage.RESERVES:
            return f"{weighing.reserves_called(ours)} Cr of reserves filled the gaps in {one.their} line"
        case Advantage.BASES:
            bases = cost_in_line(ours) - cost_in_line(ours, bases=False)
            return f"{one.they} had {bases} Cr of bases, in a line of their own"
        case Advantage.ARMOUR:
            share = told(theirs, ours, flights=False, rules=weighing.at_close_range(war))
            return f"{other.their} light guns did only {share}% damage to {one.their} heavier hulls"
        case Advantage.DISTANCE:
            share = war.heavy_on_carriers
            return f"{one.their} carriers kept their distance, and took {share}% damage from heavy hulls"
        case Advantage.SMALL_HULLS:
            share = told(theirs, ours, flights=True)
            return f"{other.their} flights did only {share}% damage to {one.their} small hulls"
        case Advantage.FLIGHTS:
            share = told(ours, theirs, flights=True)
            return f"{one.their} flights did {share}% damage to {other.their} large hulls"
        case Advantage.FLAK:
            lost = sum(weighing.flights_shot_down(theirs).values())
            return f"{one.they} shot down {lost} of {other.their} flights"
        case Advantage.DESIGNS:
            return f"{one.their} units had more attack and defence for their cost"
        case Advantage.DICE:
            rolled = [sum(volley.roll for volley in side.volleys) for side in (ours, theirs)]
            return f"the dice went {one.their} way, by {rolled[0]} to {rolled[1]}"
        case Advantage.NERVE:
            lost, kept_on = share_lost(theirs), share_lost(ours)
            return f"{other.they} fell back on losing {lost}%, when {one.they} had lost {kept_on}%"
    handicap = Handicap(cause.value)
    return _HANDICAPS[handicap].format(their=other.their, lost=theirs.handicaps.get(handicap, 0))


_HANDICAPS = {
    Handicap.SUPPLY: "lack of supply took {lost}% of {their} fire",
    Handicap.CRIPPLED: "old damage took {lost}% of {their} fire",
    Handicap.LAID_UP: "being laid up in reserve took {lost}% of {their} fire",
    Handicap.UNREADY: "being unready took {lost}% of {their} opening fire",
}
