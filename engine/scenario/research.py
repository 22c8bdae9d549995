"""What a scenario's empires have researched already."""

from engine.base.errors import BadData, require, within
from engine.base.records import Frozen, replace
from engine.research.deck import is_in_deck, is_ready_for, with_full_hand
from engine.research.designer import Stat, costed, design_problem
from engine.research.tech_levels import tech_level
from engine.rules.fleets import Design
from engine.rules.model import Rules
from engine.scenario.model import FixedDesign, FixedEmpire
from engine.state.deck import Deck
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.view.own import View, view_of


def with_scenario_research(game: GameState, seat: int, fixed: FixedEmpire) -> GameState:
    for place, key in enumerate(fixed.studies):
        require(key not in fixed.studies[:place], "this is listed twice; remove one", "studies", place)
    advances = len(fixed.designs) if fixed.advances is None else fixed.advances
    empire = replace(game.empires[seat], advances=advances, studies=fixed.studies)
    empire = with_full_hand(game, replace(empire, deck=_deck(game.rules, empire, fixed.hand)))
    view = view_of(game := game.with_empire(empire), seat)
    for key, design in fixed.designs.items():
        with within("designs", key):
            require(key not in game.all_designs, "another design has this key; choose a new one")
            game = replace(game, designs=game.designs.having(key, _design(view, design)))
    return game.with_empire(replace(empire, known_designs=frozenset(fixed.designs)))


def _deck(rules: Rules, empire: Empire, hand: tuple[str, ...]) -> Deck:
    """Returns a deck with these cards in hand, in which all that the empire knows counts as picked."""
    most = rules.discoveries.hand
    require(len(hand) <= most or not most, f"expected at most {most} discoveries", "hand")
    for place, key in enumerate(hand):
        require(key not in hand[:place], "this is listed twice; remove one", "hand", place)
        is_ready = is_ready_for(rules, empire, key)
        require(is_ready, "expected one that is not in `studies`, and whose needs are", "hand", place)
    dealt, picked = (tuple(key for key in keys if is_in_deck(rules, key)) for keys in (hand, empire.studies))
    return Deck(dealt, picked=picked)


def _design(view: View, fixed: FixedDesign) -> Design:
    reached = tech_level(view)
    require(fixed.level <= reached, f"expected at most {reached}; give the empire more `advances`", "level")
    require(len(fixed.stats) == len(Stat), "expected DV, AS, AF and CV, such as [5, 6, 2, 1]", "stats")
    defence, anti_ship, anti_fighter, carries = fixed.stats
    bare = Design(
        fixed.name,
        Frozen(),
        fixed.kind,
        level=fixed.level,
        defence=defence,
        anti_ship=anti_ship,
        anti_fighter=anti_fighter,
        carries=carries,
        abilities=fixed.abilities,
        seat=view.empire.seat,
    )
    if problem := design_problem(view.rules, design := costed(view.rules, bare, fixed.cost)):
        raise BadData(problem)
    return design
