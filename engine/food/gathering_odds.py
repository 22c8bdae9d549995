"""Where and when a food is to be had, and how the away teams' odds follow from that."""

from functools import lru_cache
from operator import attrgetter

from engine.base.amounts import UNIT
from engine.base.figures import Figure, Unit, count, total
from engine.colonies.effects import ColonyView
from engine.rules.kitchens import BEST
from engine.rules.model import Rules
from engine.state.colony import UNCLAIMED, Colony
from engine.state.food import Find, Focus, Food, Kitchen
from engine.surface.grid import SQUARES, walks


def teams_for(rules: Rules, care: int) -> int:
    return min(rules.away.most_teams, -(-care // rules.away.care_per_team))


def teams(rules: Rules, care: int) -> Figure:
    parts = Figure("Care", care), Figure("Care for each team", rules.away.care_per_team)
    note = f"rounded up, and at most {rules.away.most_teams}"
    return Figure("Away teams", teams_for(rules, care), Unit.COUNT, parts, note)


def season(rules: Rules, turn: int, seasons: int) -> int:
    """Returns the planet's season on this turn, counted from 0."""
    return (turn - 1) % rules.colonies.year * seasons // rules.colonies.year


def _is_near(rules: Rules, colony: Colony, planet: int, food: Food) -> bool:
    """Returns whether teams that do not range reach the food: near the Store or on the colony's plots."""
    if (site := colony.site(planet)) is None:
        return False
    return food.terrain is None or food.terrain in _terrains_in_reach(rules, site.terrain, site.plots)


@lru_cache(maxsize=2048)
def _terrains_in_reach(rules: Rules, terrain: str, plots: str) -> set[str]:
    walk = walks(rules, terrain)
    return {terrain[s] for s in SQUARES if walk[s] <= rules.away.reach or plots[s] != UNCLAIMED}


def _lacks(colony_view: ColonyView, turn: int, planet: int, food: Food) -> list[str]:
    rules, kitchen, lacks = colony_view.rules, colony_view.colony.kitchen, []
    if food.season is not None:
        seasons = next((survey.seasons for survey in kitchen.surveys if survey.planet == planet), 1)
        if food.season != season(rules, turn, seasons):
            lacks.append("Out of season")
    if kitchen.focus is not Focus.RANGE and not _is_near(rules, colony_view.colony, planet, food):
        lacks.append("Its home is out of reach")
    return lacks


def presence_of(colony_view: ColonyView, turn: int, planet: int, food: Food) -> int:
    """Returns the percent of the usual chance, or haul, that this food offers the teams now."""
    lacks = len(_lacks(colony_view, turn, planet, food))
    return int(100 * colony_view.local_rules.away.away_from_home**lacks // 100**lacks)


def presence(colony_view: ColonyView, turn: int, planet: int, food: Food) -> Figure:
    each = colony_view.local_rules.away.away_from_home
    parts = tuple(Figure(label, each, Unit.PERCENT) for label in _lacks(colony_view, turn, planet, food))
    note = "multiplied" if parts else "at home and in season"
    return Figure("To be had", presence_of(colony_view, turn, planet, food), Unit.PERCENT, parts, note)


def beats(rules: Rules, roll: int, difficulty: int) -> bool:
    return roll + rules.away.bonus > difficulty


def gather_chance(rules: Rules, food: Food) -> Figure:
    faces = min(BEST, BEST + rules.away.bonus - food.extraction)
    note = f"d{BEST} + {rules.away.bonus} must be above it"
    return Figure(
        "Chance to gather", 100 * faces // BEST, Unit.PERCENT, (count("Extraction", food.extraction),), note
    )


def haul_of(colony_view: ColonyView, turn: int, find: Find) -> int:
    """Returns the portions that one team brings back when it succeeds."""
    here, skill = presence_of(colony_view, turn, find.planet, find.food), 100 + colony_view.bonus("foraging")
    return colony_view.rules.away.haul * UNIT * here * skill // 100**2


def haul(colony_view: ColonyView, turn: int, find: Find) -> Figure:
    extra = colony_view.bonus_parts("foraging", unit=Unit.PERCENT)
    parts = (
        Figure("A full haul", colony_view.rules.away.haul * UNIT),
        presence(colony_view, turn, find.planet, find.food),
        total("Foraging", Figure("Any team", 100, Unit.PERCENT), *extra, unit=Unit.PERCENT),
    )
    return Figure("Haul", haul_of(colony_view, turn, find), parts=parts, note="multiplied")


def is_scarce(rules: Rules, find: Find) -> bool:
    return find.wild * 100 < find.food.reserves * UNIT * rules.away.scarce


def _foods_to_gather(colony_view: ColonyView) -> list[Find]:
    """Returns the foods to gather, the emptiest larder first: the menu's if possible, or else any."""
    rules, kitchen = colony_view.rules, colony_view.colony.kitchen
    full, few = rules.away.larder * UNIT, rules.planners.kitchens.hauls_left * rules.away.haul * UNIT

    def wanted(find: Find) -> bool:
        if not find.wild or find.spared or find.larder >= full:
            return False
        # A kitchen left to itself never picks a food to extinction.
        return not (kitchen.automatic and (find.wild <= few or is_scarce(rules, find)))

    finds = [find for find in kitchen.on_menu() if wanted(find)] or filter(wanted, kitchen.finds)
    return sorted(finds, key=attrgetter("larder"))


def gathering_targets(colony_view: ColonyView, care: int) -> list[Find]:
    """Returns the food that each gathering team goes after. Some of the teams that range farther gather."""
    number, focus = teams_for(colony_view.rules, care), colony_view.colony.kitchen.focus
    share = (
        100 if focus is Focus.GATHER else colony_view.rules.away.ranging_gather if focus is Focus.RANGE else 0
    )
    number = number * share // 100
    finds = _foods_to_gather(colony_view) if number else []
    return [finds[team % len(finds)] for team in range(number)] if finds else []


def searching_teams(rules: Rules, kitchen: Kitchen, care: int, gathering: int) -> int:
    """Counts the teams that search. Gatherers with nothing to gather are among them."""
    return teams_for(rules, care) - gathering if kitchen.focus else 0


def endangered(colony_view: ColonyView, turn: int, care: int) -> list[Find]:
    """Returns the foods that this turn's gathering could wipe out."""
    sent = gathering_targets(colony_view, care)
    return [
        find
        for find in dict.fromkeys(sent)
        if sent.count(find) * haul_of(colony_view, turn, find) >= find.wild
    ]
