"""Who sits in the Council, whom a resolution falls on, and each member's stake in it."""

from engine.base.records import cache_last
from engine.rules.council import Interest, Reach, Resolution
from engine.rules.economy import ENERGY, FOOD
from engine.rules.effects import Effects
from engine.rules.model import Rules
from engine.state.beacon import is_alarming
from engine.state.colony import Colony
from engine.state.game import GameState
from engine.state.leaders import character_of
from engine.state.wars_and_treaties import at_war, is_out

REASONS = {
    Interest.TOUCHED: "It falls on them",
    Interest.SPARED: "It falls only on others",
    Interest.AT_WAR: "They are at war",
    Interest.WINNING: "They are winning a war",
    Interest.LOSING: "They are losing a war",
    Interest.LARGE: "They are large",
    Interest.SMALL: "They are small",
    Interest.MINER: "They live by mining",
    Interest.FARMER: "They live by farming",
    Interest.WARLIKE: "Their leader is warlike",
    Interest.PEACEABLE: "Their leader is peaceable",
    Interest.TRADER: "Their leader loves trade",
    Interest.SCHOLAR: "Their leader loves learning",
    Interest.DEAR_WARES: "Prices are high",
    Interest.SHIELDS: "It shields a likely winner",
}


def votes_of(game: GameState) -> dict[int, int]:
    """Returns each member's votes, by seat: one for each Census."""
    return {empire.seat: empire.census for empire in game.empires if not is_out(empire)}


def reached(votes: dict[int, int], resolution: Resolution, target: int | None) -> tuple[int, ...]:
    """Returns the members on whom a resolution falls."""
    if resolution.reach in (Reach.ALL, Reach.TARGET):
        return tuple(seat for seat in votes if resolution.reach is Reach.ALL or seat == target)
    return tuple(seat for seat in votes if _is_large(votes, seat) == (resolution.reach is Reach.LARGE))


def bound(votes: dict[int, int], resolution: Resolution, target: int | None) -> tuple[int, ...]:
    """Returns the members who would have something to obey. A cap binds only the Store."""
    touched = reached(votes, resolution, target)
    if resolution.embargo:
        return tuple(seat for seat in votes if seat not in touched)
    is_personal = resolution.peace or resolution.effects != Effects()
    return touched if is_personal else ()


def has_interest(
    game: GameState,
    votes: dict[int, int],
    seat: int,
    interest: Interest,
    about: Resolution,
    target: int | None,
) -> bool:
    character, rules = character_of(game, seat), game.rules.council.rivals
    match interest:
        case Interest.TOUCHED | Interest.SPARED:
            return (seat in reached(votes, about, target)) == (interest is Interest.TOUCHED)
        case Interest.AT_WAR | Interest.WINNING | Interest.LOSING:
            wars = [r for r in game.relations if r.war and seat in (r.a, r.b)]
            wars = [war for war in wars if not about.peace or target in (None, war.a, war.b)]
            taken = sum(war.colonies_lost(war.other(seat)) - war.colonies_lost(seat) for war in wars)
            return {Interest.WINNING: taken > 0, Interest.LOSING: taken < 0}.get(interest, bool(wars))
        case Interest.LARGE | Interest.SMALL:
            return _is_large(votes, seat) == (interest is Interest.LARGE)
        case Interest.MINER | Interest.FARMER:
            counts = {each: _farms_and_mines(each, game.rules, game.empires[each].colonies) for each in votes}
            farms, mines = (sum(count[kind] for count in counts.values()) for kind in (0, 1))
            lean = counts[seat][1] * farms - counts[seat][0] * mines
            return lean > 0 if interest is Interest.MINER else lean < 0
        case Interest.WARLIKE:
            return character.warlike >= rules.warlike
        case Interest.PEACEABLE:
            return character.warlike <= rules.peaceable
        case Interest.TRADER:
            return character.trade > 100
        case Interest.SCHOLAR:
            return character.research > 100
        case Interest.DEAR_WARES:
            wares = game.rules.wares.items()
            return any(100 * game.market.stalls[good].price > about.cap * ware.price for good, ware in wares)
        case Interest.SHIELDS:
            near = _near_winners(game)
            if not near or seat in near:
                return False
            # To call off a partner in the war on that empire shields it too.
            fought = (foe for foe in near if at_war(game.relations, seat, foe))
            return target in (None, seat, *near) or any(
                target is not None and at_war(game.relations, target, foe) for foe in fought
            )


def _near_winners(game: GameState) -> set[int]:
    if game.verdict:
        return set()
    builders = {e.seat for e in game.empires if e.beacon and is_alarming(game.rules, e.beacon)}
    return builders.union(*(hold.seats for hold in game.census_holds))


def _is_large(votes: dict[int, int], seat: int) -> bool:
    return votes[seat] * len(votes) > sum(votes.values())


@cache_last(lambda seat, *_: seat)
def _farms_and_mines(seat: int, rules: Rules, colonies: tuple[Colony, ...]) -> tuple[int, int]:
    plots = "".join([site.plots for colony in colonies for site in colony.sites])
    mules = {good: plots.count(outfit.letter) for good, outfit in rules.outfits.items()}
    return mules.get(FOOD, 0), sum(count for good, count in mules.items() if good not in (FOOD, ENERGY))
