"""An empire with no real hope gives in, so that no war ends in mopping up."""

from collections.abc import Sequence

from engine.base.amounts import added, portion
from engine.base.dice import Dice
from engine.base.lots import by_lot, by_merit
from engine.base.records import Frozen, replace
from engine.rules.fleets import UnitKind
from engine.rules.model import Rules
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.relations import Treaty
from engine.state.war import Capitulated, MayCapitulate
from engine.state.wars_and_treaties import at_war, contacts, partners, relation_of, with_news_for
from engine.units.strength import strength
from engine.war.annexing import conquer, restless_turns, set_free
from engine.war.war_state import WarState
from engine.war.will_to_fight import will_to_fight

_IN_SPACE = (UnitKind.SHIP, UnitKind.FLIGHT, UnitKind.BASE)


def victor_over(game: GameState, seat: int) -> int | None:
    """Returns the enemy that has beaten this empire and worn out its will to fight, if any."""
    if (victor := beaten_by(game, seat)) is None:
        return None
    war = relation_of(game, seat, victor)
    has_will = war.began is not None and will_to_fight(game.rules, war, seat, game.turn).value > 0
    return None if has_will or _rallies(game, game.empires[seat], game.empires[victor]) else victor


def beaten_by(game: GameState, seat: int) -> int | None:
    """Returns the enemy that has beaten this empire, if any."""
    empire = game.empires[seat]
    if not empire.colonies or not (_is_broken(game.rules, empire) or _is_overrun(game, seat)):
        return None
    # These lots have no turn, so that the victor who demands a surrender is the one who gets it.
    drawn = (game.empires[s] for s in by_lot(Dice(game.seed), range(len(game.empires)), "victor", seat))
    enemies = [other for other in drawn if other.colonies and at_war(game.relations, seat, other.seat)]
    victor = max(enemies, key=lambda other: _claim(game, empire, other), default=None)
    return victor.seat if victor and not _has_hope(game, empire, victor.seat, enemies) else None


def _claim(game: GameState, loser: Empire, enemy: Empire) -> tuple[bool, bool, int]:
    """Ranks an enemy's claim to be the victor: by holding the home, by having gained ground, then by size."""
    war = relation_of(game, loser.seat, enemy.seat)
    has_gained = war.colonies_lost(loser.seat) > war.colonies_lost(enemy.seat)
    return bool(enemy.colony(loser.home)), has_gained, enemy.census


def _is_broken(rules: Rules, empire: Empire) -> bool:
    """Returns whether an empire has lost its home and many of its people, or else still more of them."""
    limit = rules.capitulation.ruin if empire.colony(empire.home) else rules.war.capitulation
    return (empire.peak_census - empire.census) * 100 >= empire.peak_census * limit


def _is_overrun(game: GameState, seat: int) -> bool:
    """Returns whether an empire has lost several more colonies in its wars than it has taken."""
    wars = (relation for relation in game.relations if relation.war and seat in (relation.a, relation.b))
    lost = sum(war.colonies_lost(seat) - war.colonies_lost(war.other(seat)) for war in wars)
    return 0 < game.rules.capitulation.overrun <= lost


def _has_hope(game: GameState, empire: Empire, victor: int, enemies: Sequence[Empire]) -> bool:
    """Returns whether the empire can match its enemies with its allies.

    One that is not broken can match them with its people, as well as with its fleets. Nor does it
    give in to a smaller empire, however many others have joined that one, or to fleets that only
    look stronger than its own.
    """
    rules = game.rules.capitulation
    allies = partners(game, empire.seat, Treaty.ALLIANCE)
    friends = [empire, *(game.empires[ally] for ally in allies if at_war(game.relations, ally, victor))]
    our_people, their_people = (sum(each.census for each in side) for side in (friends, enemies))
    is_dwarfed = (
        their_people * 100 >= our_people * rules.dwarfed and game.empires[victor].census > empire.census
    )
    if not _is_broken(game.rules, empire):
        # Strength flatters a swarm of cheap hulls, so an empire that is only overrun weighs their cost too.
        is_outbuilt = _fleet_cost(game, enemies) * 100 >= _fleet_cost(game, friends) * rules.outmatched
        if not (is_dwarfed and is_outbuilt):
            return True
    ours, theirs = (
        strength(game.all_designs, (squad for e in side for fleet in e.fleets for squad in fleet.squads))
        for side in (friends, enemies)
    )
    return theirs * 100 < ours * rules.outmatched


def _fleet_cost(game: GameState, side: Sequence[Empire]) -> int:
    """Returns what the side's ships, flights and bases cost, in credits."""
    squads = (squad for empire in side for fleet in empire.fleets for squad in fleet.squads)
    units = ((game.all_designs[squad.design], squad.count) for squad in squads)
    return sum(design.price * count for design, count in units if design.kind in _IN_SPACE)


def _rallies(game: GameState, empire: Empire, victor: Empire) -> bool:
    """Returns whether the empire's home has fallen so lately that it still fights to win it back."""
    home = victor.colony(empire.home)
    if home is None or home.loyal_to != empire.seat:
        return False
    return restless_turns(WarState(game), victor.seat) - home.restless < game.rules.capitulation.rally


def capitulate(game: GameState, seat: int, victor: int) -> GameState:
    """Disbands the loser's fleets, and gives the victor its maps and part of its stocks.

    Some of its colonies go free, and the rest come to the victor restless.
    """
    war_state, rules, dice = WarState(game), game.rules.capitulation, Dice(game.seed, game.turn)
    loser, winner = war_state.drafts[seat], war_state.drafts[victor]
    for fleet in list(loser.fleets):
        del loser.fleets[fleet]
    colonies, freed = list(loser.colonies.values()), 0
    for colony in colonies:
        is_held = colony.loyal_to == victor or war_state.is_armed(colony.system, victor)
        if not is_held and dice.rolls("capitulation", seat, colony.system).chance(rules.breakaway):
            set_free(war_state, seat, colony.system)
            freed += 1
        else:
            conquer(war_state, victor, seat, colony.system)
    stock = added(winner.empire.stock, portion(loser.empire.stock, rules.spoils, 100))
    explored = winner.empire.explored | loser.empire.explored
    winner.empire = replace(winner.empire, stock=stock, explored=explored)
    loser.empire = replace(loser.empire, stock=Frozen(), queue=())
    for other in (seat, *contacts(game, seat)):
        war_state.report(other, Capitulated(seat, victor, len(colonies) - freed, freed))
    return war_state.done()


def end_lost_wars(game: GameState) -> GameState:
    """Has beaten empires capitulate, the smallest first. The player is asked, and never forced."""
    game, smallness = _with_peaks(game), [-empire.census for empire in game.empires]
    for seat in by_merit(Dice(game.seed, game.turn), range(len(smallness)), smallness.__getitem__, "peace"):
        if (victor := victor_over(game, seat)) is None:
            continue
        if seat == game.person:
            game = with_news_for(game, seat, MayCapitulate(victor))
        else:
            game = capitulate(game, seat, victor)
    return _with_peaks(game)


def _with_peaks(game: GameState) -> GameState:
    empires = (replace(e, peak_census=max(e.peak_census, e.census)) for e in game.empires)
    return replace(game, empires=tuple(empires))
