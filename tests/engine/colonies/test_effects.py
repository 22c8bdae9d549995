from functools import cache
from typing import get_args

import pytest

from engine.base.records import Frozen, put, replace
from engine.colonies.defenders import defenders_of
from engine.colonies.output import capacity, has_shipyard, raw, region_output
from engine.diplomacy.natives import joining_chance
from engine.diplomacy.treaty_chances import chance
from engine.economy.growth import growth_bonus
from engine.economy.packing import pack_economy
from engine.explain.kitchens import skill
from engine.fleets.exploring import explore_chance
from engine.fleets.sight import in_sight
from engine.fleets.supply import supply_points, turns_left
from engine.food.gathering_odds import haul
from engine.forecast.finishing_turns import finishing_turns
from engine.orders.fleets import Explore
from engine.orders.plots import Assay
from engine.plots.allowances import allowance, field_time
from engine.rules.effects import Effect, Effects
from engine.state.colony import UNREAD, Built
from engine.state.food import Find
from engine.state.projects import Queue
from engine.state.relations import Treaty
from engine.state.sources import Scope, Source
from tests.builders.kitchens import food
from tests.builders.land_effects import LAND_EFFECTS
from tests.builders.race_effects import RACE_EFFECTS
from tests.builders.space_effects import SPACE_EFFECTS
from tests.builders.states import (
    PLAINS,
    ahead,
    charted,
    dealt,
    empire,
    fresh,
    give,
    goods,
    grid,
    home,
    passed,
    queued,
    rules_with,
    settled,
    studied,
    view,
    with_colony,
    with_empire,
    with_plenty,
    with_site,
)
from tests.builders.voyages import CALONARA, DARON, HOME, NOREORA, NORIS, PERA
from tests.builders.wars import fleet, with_rival


@cache
def read(effects):
    """Returns rules with one source of each kind, all with these effects, to be read only once."""
    blank = {
        "traits.beacon": 'name = "Beacon"\nweight = 1',
        "buildings.beacon": 'name = "Beacon"\nqueue = "system"\ncost.credits = 1',
        "great_works.beacon": 'name = "Beacon"\ncost.credits = 1',
        "studies.beacon": 'name = "Beacon"\ncost.research = 1',
        "races.human": "",
        "races.moth": 'name = "Moth"\ndiet.food = 1',
    }
    return rules_with(
        "".join(f"[{key}]\n{body}\n[{key}.effects]\n{effects}\n" for key, body in blank.items())
    )


@cache
def start(table="", effects=""):
    """Returns a game with one blank source of each kind in its rules. The one in `table` gets the effects."""
    rules, (name, _, key) = read(""), table.partition(".")
    if table:
        rules = replace(rules, **{name: getattr(rules, name).having(key, getattr(read(effects), name)[key])})
    game = replace(with_plenty(fresh()), rules=rules)
    return with_site(game, terrain=PLAINS, plots=grid(".", F=[0]))


def with_trait(game, system=HOME):
    old = game.galaxy.systems[system]
    systems = put(game.galaxy.systems, system, replace(old, traits=(*old.traits, "beacon")))
    return replace(game, galaxy=replace(game.galaxy, systems=systems))


def with_building(game, system=HOME, off=False):
    buildings = (*empire(game).colony(system).buildings, Built("beacon", off=off))
    return with_colony(game, system, buildings=buildings)


def granted(game, effects, scope=Scope(), last_turn=None):  # noqa: B008
    return game.with_empire(empire(game).with_source(Source("Beacon", effects, scope, last_turn), game.turn))


def granting(scope):
    return lambda text: granted(start(), start("traits.beacon", text).rules.traits["beacon"].effects, scope)


# Each takes the text of an `effects` table, and returns a game in which the home has that source.
SOURCES = {
    "trait": lambda text: with_trait(start("traits.beacon", text)),
    "building": lambda text: with_building(start("buildings.beacon", text)),
    "great work": lambda text: with_colony(start("great_works.beacon", text), great_works=("beacon",)),
    "study": lambda text: studied(start("studies.beacon", text), "beacon"),
    "race": lambda text: start("races.human", text),
    "grant to the empire": granting(Scope()),
    "grant to a colony": granting(Scope(system=HOME)),
    "grant to a race": granting(Scope(race="human")),
}


def at_home(game):
    return view(game).at(home(game))


def made(good):
    return lambda game: ahead(game).ledger[good].made


def full_rate(region):
    return lambda game: region_output(at_home(game), region).value


def plots_read(game):
    return 45 - home(give(game, Assay(0, 0, 19))).sites[0].readings.count(UNREAD)


def morale_after_a_year(game):
    game = replace(with_colony(game, morale=3), turn=game.rules.colonies.year)
    return home(passed(game, growth=1)).morale


def jumps_seen(game, origin=HOME):
    seen = view(charted(game))
    return max(seen.chart.jumps_from(origin)[system] for system in in_sight(seen))


def treaty_chance(game):
    game = with_rival(game, war=False)
    return chance(view(game), game.relations[0], Treaty.NON_AGGRESSION).value


def scouting_chance(game):
    return explore_chance(view(game), fleet(1, DARON, "1 icarus")).value


def turns_unsupplied(game):
    return turns_left(view(game), fleet(1, CALONARA, "1 icarus"))


def sheet(game):
    return pack_economy(view(game), None, {}, {})


def sheltered_food(game):
    return sheet(game).shelter[0, sheet(game).layout.index["food"]]


def plus(amount):
    return lambda before: before + amount


def doubled(before):
    assert before
    return 2 * before


# For each effect: its line in a rule file, what it claims to change, and the value that must follow.
EFFECTS = LAND_EFFECTS | {
    "gives": ("gives.crystite = 3", made("crystite"), plus(300)),
    "regions": ("regions.industry = 100", full_rate("industry"), doubled),
    "free": ("free.research = 100", full_rate("research"), doubled),
    "runs": ("runs.reactor = 2", full_rate("reactor"), plus(2 * fresh().rules.regions["reactor"].amount)),
    "mules": ("mules.food = 100", made("food"), doubled),
    "shelters": ("shelters.food = 7", sheltered_food, plus(700)),
    "capacity": ("capacity = 2", lambda game: capacity(at_home(game)).value, plus(2)),
    "raw": ("raw = 2", lambda game: raw(at_home(game)).value, plus(2)),
    "growth": ("growth = 2", lambda game: growth_bonus(at_home(game)).value, plus(2)),
    "morale": ("morale = 2", morale_after_a_year, plus(2)),
    "plots": ("plots = 2", lambda game: allowance(at_home(game)).value, plus(2)),
    "field_time": ("field_time = 5", lambda game: field_time(at_home(game)).value, plus(5)),
    "explore": ("explore = 2", scouting_chance, plus(20)),  # two more faces of a d10
    "supply_range": ("supply_range = 2", lambda game: supply_points(view(game))[HOME], plus(2)),
    "endurance": ("endurance = 2", turns_unsupplied, plus(2)),
    "sight": ("sight = 2", jumps_seen, plus(2)),
    "treaty": ("treaty = 7", treaty_chance, plus(7)),
    "assay_reach": ("assay_reach = 1", plots_read, plus(4)),  # a step in each direction
    "slips": ("slips = 5", lambda game: sheet(game).slips[0], plus(500)),
    "defences": ("defences = 2", lambda game: defenders_of(at_home(game), HOME).levels, plus(2)),
    "cooking": ("cooking = 5", lambda game: skill(at_home(game)).value, plus(5)),
    "foraging": ("foraging = 100", lambda game: haul(at_home(game), 1, Find(0, food(), 100)).value, doubled),
    **SPACE_EFFECTS,
    **RACE_EFFECTS,
}


def test_the_table_has_every_effect():
    asked_for = {name for kind in get_args(Effect) for name in get_args(kind)}
    assert EFFECTS.keys() == set(Effects.__struct_fields__) == asked_for


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("effect", EFFECTS)
def test_every_effect_works_from_every_source(effect, source):
    line, measure, expected = EFFECTS[effect]
    assert measure(SOURCES[source](line)) == expected(measure(start()))


@pytest.mark.parametrize("effect", EFFECTS)
def test_a_building_that_is_switched_off_has_no_effect(effect):
    line, measure, _ = EFFECTS[effect]
    if effect == "morale":  # the turn that this one measures would switch the building on again
        measure = lambda game: at_home(game).bonus("morale")  # noqa: E731
    assert measure(with_building(start("buildings.beacon", line), off=True)) == measure(start())


@pytest.mark.parametrize("effect", EFFECTS)
def test_every_effect_counts_on_its_last_turn_and_not_after(effect):
    line, measure, expected = EFFECTS[effect]
    effects, turn = start("traits.beacon", line).rules.traits["beacon"].effects, start().rules.colonies.year
    game = replace(start(), turn=turn)
    assert measure(granted(game, effects, last_turn=turn)) == expected(measure(game))
    assert measure(granted(game, effects, last_turn=turn - 1)) == measure(game)


def test_a_timed_source_gives_for_exactly_its_turns():
    game = granted(start(), Effects(gives=goods(crystite=3)), last_turn=start().turn + 1)
    stocks = [empire(passed(game, turns)).stock["crystite"] for turns in (1, 2, 3)]
    assert stocks == [300, 600, 600]


def test_a_projects_finishing_turn_allows_for_a_source_that_ends():
    game = queued(dealt(start(), "logistics"), Queue(), "study", "logistics")
    game = granted(game, Effects(gives=goods(research=25)), last_turn=game.turn + 1)
    (finish,) = finishing_turns(ahead(game)).values()
    while not empire(game).studies:
        game = passed(game, growth=1)
    assert finish.turn == game.turn - 1


def test_a_timed_source_says_when_it_ends():
    game = granted(start(), Effects(capacity=1, treaty=5), last_turn=9)
    parts = *at_home(game).bonus_parts("capacity")[-1:], *view(game).bonus_parts("treaty")
    assert [(part.label, part.value) for part in parts] == [("Beacon, through turn 9", n) for n in (1, 5)]


def test_a_new_grant_clears_away_those_that_have_ended():
    game = granted(granted(start(), Effects(raw=1), last_turn=4), Effects(raw=2), last_turn=5)
    game = granted(replace(game, turn=5), Effects(raw=3))
    assert [source.effects.raw for source in empire(game).granted] == [2, 3]


@pytest.mark.parametrize("source", SOURCES)
def test_only_a_source_at_one_colony_stays_there(source):
    game = settled(SOURCES[source]("growth = 2"), CALONARA)
    local = source in ("trait", "building", "grant to a colony")
    assert view(game).at(empire(game).colony(CALONARA)).bonus("growth") == (0 if local else 2)


@pytest.mark.parametrize("source", SOURCES)
def test_fleets_see_farther_unless_the_source_is_at_one_colony(source):
    game = with_empire(charted(SOURCES[source]("sight = 1")), fleets=(fleet(1, CALONARA, "1 icarus"),))
    seen, local = in_sight(view(game)), source in ("trait", "building", "grant to a colony")
    assert {PERA, NOREORA, NORIS} <= seen
    assert (DARON in seen) is not local


def test_a_building_or_trait_counts_once_for_the_empire_however_many_colonies_have_it():
    for table, add in (("buildings.beacon", with_building), ("traits.beacon", with_trait)):
        game = add(add(settled(start(table, "treaty = 7"), CALONARA)), CALONARA)
        assert [(part.label, part.value) for part in view(game).bonus_parts("treaty")] == [("Beacon", 7)]


def test_a_source_where_the_empire_has_no_colony_does_nothing():
    assert view(with_trait(charted(start("traits.beacon", "treaty = 7")), PERA)).bonus("treaty") == 0
    assert view(granted(start(), Effects(treaty=7), Scope(system=PERA))).bonus("treaty") == 0


@pytest.mark.parametrize(("race", "at_colony", "in_empire"), [("human", 7, 10), ("moth", 2, 2)])
def test_a_race_counts_by_its_share_but_the_empires_own_in_full_for_the_empire(race, at_colony, in_empire):
    game = with_colony(start(f"races.{race}", "plots = 10\ntreaty = 10"), people=Frozen(human=6, moth=2))
    assert (at_home(game).bonus("plots"), view(game).bonus("treaty")) == (at_colony, in_empire)


def test_the_exploring_roll_itself_takes_a_buildings_effect():
    def found(game):
        return len(empire(passed(give(game, Explore(1)), explore=4)).explored - empire(game).explored)

    assert (found(start()), found(SOURCES["building"]("explore = 1"))) == (0, 1)


def test_the_treaty_effect_sways_natives_too():
    parts = joining_chance(view(SOURCES["building"]("treaty = 7")), PERA).parts
    assert (parts[-1].label, parts[-1].value) == ("Beacon", 7)


def test_a_source_can_run_a_belt_mine_with_no_belt():
    game = SOURCES["building"]("runs.belt_mine = 2")
    assert full_rate("belt_mine")(game) == 2 * game.rules.regions["belt_mine"].amount


def test_any_building_with_slips_is_a_shipyard():
    game = with_building(with_colony(start("buildings.beacon", "slips = 5"), buildings=()))
    assert has_shipyard(game.rules, home(game))
    assert sheet(game).slips[0] == 500
