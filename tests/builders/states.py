"""Constructed states and scripted dice. Amounts here are in units, as the manual writes them."""

from decimal import Decimal
from functools import cache, reduce
from pathlib import Path

import tomli

from engine.base import schema
from engine.base.dice import Dice, Rolls
from engine.base.records import Frozen, replace
from engine.colonies.stocks import set_blockades
from engine.forecast.this_turn import forecast
from engine.newgame.first_turn import new_game
from engine.newgame.setup import Setup
from engine.orders.projects import AddProject
from engine.rules.loading import changed_rules, default_rules, override_tables, whole_rules
from engine.rules.tables import merged, paths_matching, value_at, with_value
from engine.rules.upgrading import released_defaults
from engine.scenario.building import build
from engine.scenario.reading import read_scenario
from engine.state.colony import Colony, Site
from engine.state.galaxy import Deposit
from engine.state.game import PLAYER
from engine.state.projects import Plan, ProjectKind, Queue
from engine.turn.phases import end_turn
from engine.view.own import view_of

PLAINS = "." * 22 + "S" + "." * 22
EVEN = Frozen(commerce=25, industry=25, research=25, agriculture=25)


def hundredths(units):
    return int(Decimal(str(units)) * 100)


def goods(**units):
    return Frozen({good: hundredths(amount) for good, amount in sorted(units.items()) if amount})


def rule_file(toml):
    """The default rules, changed as by a rule file with this text."""
    return changed_rules(tomli.loads(toml, parse_float=Decimal))


# Constructed states keep these numbers at their first values, so that sums worked by hand survive a retuning.
STEADY = (
    *("regions.*.needs", "outfits.*.fee", "wares.*", "lean.*", "designs.*.cost", "designs.*.upkeep"),
    *("store.spread", "store.most_move", "store.floor", "store.ceiling", "store.warehouses"),
    *("store.demand_turns", "fortune.every"),
    *("designer.smithore", "designer.fuel", "designer.mess"),
)


@cache
def _steady_table():
    table, first = schema.write_in_full(default_rules()), released_defaults()
    for path in (path for pattern in STEADY for path in paths_matching(first, pattern.split("."))):
        table = with_value(table, path, value_at(first, path))
    return table


@cache
def rules_with(toml=""):
    """The rules of constructed states, changed as by a rule file with this text."""
    return whole_rules(
        reduce(merged, override_tables(tomli.loads(toml, parse_float=Decimal)), _steady_table())
    )


@cache
def fresh(seed=1, rules=None):
    """A new campaign, alone on a fixed map of 40 systems, with the standard home."""
    rules = rules or rules_with()
    table = tomli.loads(Path(__file__).with_name("proving_ground.toml").read_text())
    return build(read_scenario(table, rules=rules).seeded(seed), "Test")


def generated(seed=1, systems=None, rules=None, **settings):
    """A new campaign as a player would get it, with `standard` rivals unless a difficulty is named."""
    if "difficulty" not in settings:
        settings.setdefault("skill", "standard")
    return new_game("Test", Setup(rules or default_rules(), seed, systems, **settings))


def empire(game):
    return game.empires[PLAYER]


def view(game):
    return view_of(game, PLAYER)


def home(game):
    return empire(game).colony(empire(game).home)


def with_empire(game, **changes):
    return game.with_empire(replace(empire(game), **changes))


def with_stock(game, **units):
    """Only these resources, and nothing else."""
    return with_empire(game, stock=goods(**units))


def with_plenty(game, **units):
    return with_stock(game, **{"credits": 1000, "food": 1000, "energy": 1000, "smithore": 1000, **units})


def with_colony(game, system=None, **changes):
    colony = home(game) if system is None else empire(game).colony(system)
    return game.with_empire(empire(game).with_colony(replace(colony, **changes)))


def with_site(game, **changes):
    return with_colony(game, sites=(replace(home(game).sites[0], **changes),))


def with_crystite(game, crystite):
    place = (empire(game).home, home(game).sites[0].planet)
    deposits = (replace(d, crystite=crystite) if (d.system, d.planet) == place else d for d in game.deposits)
    return replace(game, deposits=tuple(deposits))


def studied(game, *studies):
    return with_empire(game, studies=(*empire(game).studies, *studies))


def dealt(game, *hand, **deck):
    """The player holds these discoveries."""
    return with_empire(game, deck=replace(empire(game).deck, hand=hand, **deck))


def charted(game):
    return with_empire(game, explored=frozenset(range(len(game.galaxy.systems))))


def neighbours(game):
    """The systems one jump from the home."""
    start = empire(game).home
    return [lane.beyond(start) for lane in game.galaxy.lanes if start in (lane.a, lane.b)]


def settled(game, system, census=1, **changes):
    """With one more colony, on bare plains."""
    colony = Colony(system, Frozen({empire(game).race: census}), census, 0, EVEN, (Site(0, PLAINS),))
    colonies = (*empire(game).colonies, replace(colony, **changes))
    game = with_empire(game, colonies=colonies, explored=empire(game).explored | {system})
    return replace(game, deposits=(*game.deposits, Deposit(system, 0, "0" * 45)))


def grid(background, **squares):
    """`grid(".", F=[0, 1])` is 45 dots with an F on squares 0 and 1."""
    cells = list(background if len(background) > 1 else background * 45)
    for letter, places in squares.items():
        for place in places:
            cells[place] = letter
    return "".join(cells)


def give(game, *orders):
    for order in orders:
        game = order.apply(game, PLAYER)
    return game


def news(game, kind):
    return [event for event in empire(game).news if isinstance(event, kind)]


class Calm(Dice):
    """`Calm(game.seed, game.turn)` is the turn's own dice, with no card, weather, varying yields or raid."""

    FACES = {"event": 10_000, "weather": 10_000, "vary": 2, "raid": 10_000, "research": 10_000}

    def rolls(self, purpose, *subject):
        return _Loaded(self.FACES[purpose]) if purpose in self.FACES else super().rolls(purpose, *subject)


class Scripted(Calm):
    """`Scripted(explore=[9, 2])` sets the next faces rolled for exploring; a bare number is every face.

    Planets are calm, unless `event=1` draws a card or `weather=1` moves the weather.
    """

    def __init__(self, **faces):
        super().__init__(0, 0)
        self._faces = faces

    def rolls(self, purpose, *subject):
        return _Loaded(self._faces[purpose]) if purpose in self._faces else super().rolls(purpose, *subject)


class _Loaded(Rolls):
    def __init__(self, faces):
        self._faces = faces

    def below(self, bound):
        face = self._faces.pop(0) if isinstance(self._faces, list) else self._faces
        return min(face, bound) - 1


def ahead(game):
    return forecast(view(game))


def passed(game, turns=1, **faces):
    """After this many calm turns, with any scripted dice."""
    for _ in range(turns):
        game = end_turn(game, Scripted(**faces) if faces else Calm(game.seed, game.turn))
    return game


def blockaded(game, *systems):
    return game.with_empire(set_blockades(game.rules, empire(game), frozenset(systems)))


def queued(game, queue, kind, what=None, **place):
    return give(game, AddProject(queue, Plan(ProjectKind(kind), what, **place)))


def researching(paid=0, kind="advance", game=None):
    """The standard home has an output of 24, and brings 6 research a turn."""
    game = queued(with_plenty(game or fresh(), research=6), Queue(), kind)
    return with_empire(game, queue=(replace(empire(game).queue[0], paid=goods(research=paid)),))


def with_stall(game, good, **changes):
    stalls = game.market.stalls.having(good, replace(game.market.stalls[good], **changes))
    return replace(game, market=replace(game.market, stalls=stalls))


def colony_view(game):
    return view(game).at(home(game))


def owned(game, design):
    return sum(fleet.count(design) for fleet in empire(game).fleets)


def credits(game):
    return empire(game).stock.get("credits", 0)


def short_of_food_with_room():
    """The home can grow, and has food for its people but not for all of its Agriculture."""
    game = with_stall(with_plenty(fresh(), food=15), "food", stock=0)
    return with_colony(game, people=Frozen({home(game).race: 7}), morale=5)
