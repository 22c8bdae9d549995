"""Each colony rolls to grow once a year, helped by the care that it had."""

from collections.abc import Collection, Mapping

from engine.base.amounts import LIMIT, UNIT
from engine.base.dice import Dice
from engine.base.figures import Figure, Unit, count, total
from engine.base.records import Frozen, replace
from engine.colonies.customs import peaks_held
from engine.colonies.effects import ColonyView
from engine.colonies.output import capacity, capacity_of, raw_of
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.news import DidNotGrow, Finished, Grew
from engine.view.own import View


def growth_turn(rules: Rules, turn: int) -> int:
    """Returns the turn at whose end colonies next roll to grow."""
    return turn + -turn % rules.colonies.year


def ends_year(view: View) -> bool:
    return view.turn == growth_turn(view.rules, view.turn)


def room_taken(colony_view: ColonyView) -> int:
    """Returns the room that the people take, in hundredths of a point of Capacity."""
    return sum(
        [colony_view.rules.races[race].size * census for race, census in colony_view.colony.people.items()]
    )


def has_room(colony_view: ColonyView, race: str) -> bool:
    return room_taken(colony_view) + colony_view.rules.races[race].size <= capacity_of(colony_view) * 100


def most_census(colony_view: ColonyView) -> int:
    """Returns the Census of the colony when full. For a large or a small race, that is not its Capacity."""
    spare = max(0, capacity_of(colony_view) * 100 - room_taken(colony_view))
    return colony_view.colony.census + spare // colony_view.rules.races[colony_view.colony.race].size


class Heirs:
    """Says who gets each colony's growth, while these colonies stay as they are."""

    def __init__(self, view: View, colonies: Collection[Colony]) -> None:
        self._view, self._colonies = view, colonies
        self._roomy: dict[str, dict[int, Colony]] = {}  # by race and system, the richest first

    def of(self, colony: Colony) -> Colony | None:
        """Returns the colony itself if it has room, or else its heir, or else the richest with room."""
        view, race = self._view, colony.race
        if has_room(view.at(colony), race):
            return colony
        if colony.blockaded:
            return None
        if race not in self._roomy:
            roomy = [
                other for other in self._colonies if not other.blockaded and has_room(view.at(other), race)
            ]
            roomy.sort(key=lambda other: (-raw_of(view.at(other)), other.census))
            self._roomy[race] = {other.system: other for other in roomy}
        named = None if colony.heir is None else self._roomy[race].get(colony.heir)
        return named or next(iter(self._roomy[race].values()), None)


def heir_of(view: View, colony: Colony) -> Colony | None:
    """Returns who gets this colony's growth."""
    return Heirs(view, view.empire.colonies).of(colony)


def growth_bonus(colony_view: ColonyView) -> Figure:
    colony, rules = colony_view.colony, colony_view.rules.colonies
    average = colony.care // colony.cared_turns if colony.cared_turns else UNIT
    shift = min(rules.care_shift, (2 * rules.care_shift * (average - UNIT) + UNIT) // (2 * UNIT))
    care = Figure("Care", shift, Unit.COUNT, (Figure("Per Census, over the year", average),))
    base = capacity(colony_view) if rules.growth_adds == "capacity" else count("Census", colony.census)
    others, roofless = colony_view.bonus_parts("growth"), colony_view.bonus_parts("roofless")
    if roofless and not peaks_held(colony):
        others += [replace(part, note="it holds no mountain") for part in roofless]
    return total("Added to the roll", base, care, *others, unit=Unit.COUNT)


def _grows(rules: Rules, roll: int, bonus: int) -> bool:
    return roll == rules.colonies.growth_die or roll + bonus > rules.colonies.growth_die


def _faces(rules: Rules, bonus: int) -> int:
    return sum(_grows(rules, roll, bonus) for roll in range(1, rules.colonies.growth_die + 1))


def growth_chance(view: View, colony: Colony, care: int) -> Figure:
    """Returns the chance of growing at the year's end, if every turn until then brings this much care.

    The colony is taken to keep its commons until then.
    """
    rules, die = view.rules, view.rules.colonies.growth_die
    turns = growth_turn(rules, view.turn) - view.turn + 1
    bonus = growth_bonus(view.at(_cared_for(colony, care, turns)))
    year, plenty = rules.colonies.year, colony.plenty + turns * rules.commons.of(colony.commons).growth
    points, part = divmod(plenty, year)
    faces = (year - part) * _faces(rules, bonus.value + points)
    faces += part and part * _faces(rules, bonus.value + points + 1)
    if plenty:
        about = "each turn adds its share, and part of a point is a chance of a whole one"
        commons = Figure("Commons, over the year", plenty * UNIT // year, note=about)
        parts = *bonus.parts, commons
        bonus = Figure(bonus.label, bonus.value * UNIT + commons.value, parts=parts, note="added up")
    note = f"d{die} plus this must be above {die}, and a {die} always grows"
    return Figure("Chance to grow", 100 * faces // (die * year), Unit.PERCENT, (bonus,), note)


def with_people(colony: Colony, race: str, more: int) -> Colony:
    people = {**colony.people, race: colony.people.get(race, 0) + more}
    kept = Frozen({race: people[race] for race in sorted(people) if people[race] > 0})
    return replace(colony, people=kept, morale=min(colony.morale, sum(kept.values())))


def grow(view: View, care: Mapping[int, int], dice: Dice) -> Empire:
    draft = Draft(view.empire)
    for colony in view.empire.colonies:
        if colony.system in care:
            draft.set_colony(_cared_for(colony, care[colony.system], 1))
    if ends_year(view):
        # Colonies with room roll first, so that another's spare gain never costs them their own.
        opening = sorted(draft.colonies.values(), key=lambda c: not has_room(view.at(c), c.race))
        for colony in opening:
            _roll(view, draft, colony, dice)
        draft.colonies.update({key: replace(c, care=0, cared_turns=0) for key, c in draft.colonies.items()})
    return draft.done()


def _cared_for(colony: Colony, care: int, turns: int) -> Colony:
    return replace(
        colony,
        care=min(LIMIT, colony.care + care // colony.census * turns),
        cared_turns=colony.cared_turns + turns,
    )


def _has_apprentices(colony_view: ColonyView) -> bool:
    """Returns whether the colony's next point of Census brings a point of Productivity with it."""
    colony = colony_view.colony
    return bool(colony_view.bonus("apprentices")) and colony.census <= colony.productivity < capacity_of(
        colony_view
    )


def _roll(view: View, draft: Draft, colony: Colony, dice: Dice) -> None:
    rules = view.rules
    if (heir := Heirs(view, draft.colonies.values()).of(draft.colonies[colony.system])) is None:
        return
    roll = dice.rolls("growth", view.empire.seat, colony.system).die(rules.colonies.growth_die)
    # Part of a point is a chance of a whole one, so that every turn's commons count alike.
    points, part = divmod(colony.plenty, rules.colonies.year)
    if part and dice.rolls("commons", view.empire.seat, colony.system).chance(part, rules.colonies.year):
        points += 1
    bonus = growth_bonus(view.at(colony)).value + points
    if not _grows(rules, roll, bonus):
        draft.report(DidNotGrow(colony.system, roll, bonus))
        return
    if _has_apprentices(view.at(heir)):
        heir = replace(heir, productivity=heir.productivity + 1)
        draft.report(Finished("Productivity, from its apprentices", heir.system))
    heir = with_people(heir, colony.race, 1)
    draft.set_colony(replace(heir, morale=heir.morale + rules.colonies.growth_morale))
    draft.report(Grew(heir.system, heir.census, None if heir.system == colony.system else colony.system))
