import pytest

from engine.base.errors import BadData, Refused
from engine.diplomacy.treaty_chances import chance
from engine.economy.growth import growth_bonus
from engine.explain.kitchens import skill
from engine.fleets.sight import in_sight
from engine.fleets.supply import supplied, turns_left
from engine.food.gathering_odds import haul
from engine.food.suggested_menus import known_methods
from engine.orders.fleets import Explore
from engine.orders.plots import Assay
from engine.orders.projects import AddProject
from engine.plots.allowances import allowance, field_time
from engine.projects.queue_listings import offers
from engine.rules.loading import default_rules
from engine.rules.tables import table_in
from engine.state.colony import UNREAD
from engine.state.food import Find
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.relations import Treaty
from tests.builders.kitchens import food
from tests.builders.manual import ROOT
from tests.builders.states import (
    PLAINS,
    ahead,
    charted,
    colony_view,
    empire,
    fresh,
    give,
    goods,
    grid,
    home,
    passed,
    queued,
    rules_with,
    studied,
    view,
    with_colony,
    with_plenty,
    with_site,
)
from tests.builders.wars import with_rival


def made(good):
    mules = grid(".", F=[0], E=[1], S=[2], C=[3])
    return lambda game: (
        ahead(with_site(game, terrain=PLAINS, plots=mules, readings="3" * 45)).ledger[good].made
    )


def allowed(what):
    def count(game):
        game = with_site(
            game,
            terrain=grid(PLAINS, **{game.rules.terrains["glacier"].letter: [0]}),
            plots=grid("o"),
            terraformed="desert",
        )
        return sum(
            offer.plan.what == what and not offer.obstacle for offer in offers(view(game), Queue(0, 0))
        )

    return count


def plots_read(game):
    return 45 - home(give(with_site(game, terrain=PLAINS), Assay(0, 0, 21))).sites[0].readings.count(UNREAD)


def cruisers(game):
    game = with_colony(game, stock=goods(industry=99))
    return (
        empire(passed(give(game, AddProject(Queue(0), Plan(ProjectKind.UNIT, "crete"), 9))))
        .fleet(1)
        .count("crete")
    )


def treaty_chance(game):
    game = with_rival(game, war=False)
    return chance(view(game), game.relations[0], Treaty.TRADE).value


# Each is something that its study must raise.
OUTCOMES = {
    "agronomy": made("food"),
    "photonics": made("energy"),
    "deep_boring": made("smithore"),
    "crystallography": made("crystite"),
    "automation": made("industry"),
    "banking": made("credits"),
    "seismic_assays": plots_read,
    "crawlers": lambda game: field_time(colony_view(game)).value,
    "land_registry": lambda game: allowance(colony_view(game)).value,
    "cold_storage": lambda game: empire(passed(game)).stock["food"],
    "medicine": lambda game: growth_bonus(colony_view(game)).value,
    "fission": allowed("reactor"),
    "arcologies": allowed("habitat"),
    "geoengineering": allowed("irrigate"),
    "soil_science": allowed("thaw"),
    "climate_control": allowed("steppes"),
    "modular_hulls": cruisers,
    "astrogation": lambda game: len(empire(passed(give(game, Explore(1)), explore=4)).explored),
    "long_sensors": lambda game: len(in_sight(view(charted(game)))),
    "logistics": lambda game: len(supplied(view(charted(game)))),
    "recycling": lambda game: turns_left(view(game), empire(game).fleet(1)),
    "xenolinguistics": treaty_chance,
    "field_kitchens": lambda game: len(known_methods(view(game))),
    "fermentation": lambda game: skill(colony_view(game)).value,
    "xenobotany": lambda game: haul(colony_view(game), 1, Find(0, food(), 100)).value,
}


# The land's and space's discoveries have their own tests, which each check that none is left out.
_ELSEWHERE = [table_in(ROOT / f"engine/rules/defaults/research_{part}.toml") for part in ("land", "space")]


@pytest.mark.parametrize(
    "study",
    [key for key in default_rules().studies if not any(key in file["studies"] for file in _ELSEWHERE)],
)
def test_every_study_changes_an_outcome(study):
    game = with_plenty(fresh())
    assert OUTCOMES[study](studied(game, study)) > OUTCOMES[study](game)


def test_a_study_has_a_fixed_cost_and_no_roll_and_opens_those_that_need_it():
    game = with_plenty(fresh(rules=rules_with("discoveries.hand = 0")), research=6)
    with pytest.raises(Refused, match="Study Agronomy first"):
        queued(game, Queue(), "study", "medicine")
    game = passed(queued(game, Queue(), "study", "agronomy"), 4, research=1)
    assert empire(game).studies == ()
    game = passed(game)
    assert empire(game).studies == ("agronomy",)
    assert empire(queued(game, Queue(), "study", "medicine")).queue


def test_the_laboratory_and_the_bio_factory_need_no_study():
    assert allowed("laboratory")(fresh()) == allowed("bio_factory")(fresh()) == 1


def test_studies_cannot_need_each_other():
    with pytest.raises(BadData, match="circle"):
        rules_with('studies.agronomy.needs = ["medicine"]')
