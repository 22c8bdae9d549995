"""Who is winning a war, and what peace is worth to each side. Both sides know all of these figures."""

from engine.base.figures import Figure, Unit, count, total
from engine.diplomacy.memory import incident_of
from engine.rules.memory import Deed
from engine.rules.model import Rules
from engine.state.relations import Relation
from engine.view.near_winners import is_last_chance, must_be_stopped
from engine.view.own import View
from engine.war.weariness import war_length, weariness


def war_balance(view: View, war: Relation) -> Figure:
    """Returns the points by which this empire leads the war. They are negative if it is losing."""
    rules, seat = view.rules.peace.balance, view.empire.seat
    enemy = war.other(seat)
    taken, lost = war.colonies_lost(enemy), war.colonies_lost(seat)
    ours, theirs = war.cost_destroyed(seat), war.cost_destroyed(enemy)
    own_weariness, their_weariness = (weariness(view.rules, war, side, view.turn) for side in (seat, enemy))
    parts = [
        count(f"Colonies taken: {taken}", taken * rules.colony),
        count(f"Colonies lost: {lost}", -lost * rules.colony),
        count(
            f"Losses: yours {ours} credits, theirs {theirs}",
            _share(theirs - ours, rules.losses, ours + theirs + rules.skirmish),
        ),
    ]
    for threat in war.threats:
        system = view.chart.systems.get(threat.system)
        name = system.name if system else "A colony"
        weight = (rules.home if threat.home else 1) * (-1 if threat.holder == seat else 1)
        parts.append(count(f"{name} is blockaded", weight * rules.blockade * threat.blockaded))
        parts.append(count(f"{name} is about to fall", weight * rules.falling * threat.falling))
    gap = _share(their_weariness - own_weariness, rules.weariness, 100)
    parts.append(count(f"Weariness: yours {own_weariness}, theirs {their_weariness}", gap))
    return total("The war's balance", *parts, unit=Unit.COUNT)


def _share(value: int, times: int, out_of: int) -> int:
    """Rounds towards zero, so that one side's figure is exactly the other's, negated."""
    size = abs(value) * times // out_of
    return size if value > 0 else -size


def lead_of(view: View, war: Relation, seat: int) -> int:
    """Returns the balance as either side of this empire's war sees it."""
    balance = war_balance(view, war).value
    return balance if seat == view.empire.seat else -balance


def is_losing_home(war: Relation, seat: int) -> bool:
    return any(threat.home and threat.falling and threat.holder == seat for threat in war.threats)


def _keenness(rules: Rules, war: Relation, seat: int, turn: int) -> int:
    """Returns how keen an empire still is on a war that it began."""
    armistice = rules.peace.armistice
    return max(0, armistice.fresh - war_length(war, turn)) * armistice.keen if war.aggressor == seat else 0


def _outrage(rules: Rules, war: Relation, seat: int, turn: int, lead: int) -> int:
    """Returns how far a new war rouses an empire. Its enemy's lead cows it only once that has been held."""
    armistice = rules.peace.armistice
    if war.began is None or not (left := max(0, armistice.fresh - war_length(war, turn))):
        return 0
    stung = max(0, -lead) + war.colonies_lost(seat) * armistice.per_colony
    return left * armistice.outrage * (war.aggressor != seat) + stung * left // armistice.fresh


def _distrust(rules: Rules, war: Relation, seat: int, turn: int) -> int:
    """Returns how much less a peace is worth with an enemy that is remembered for breaking its word."""
    kinds = Deed.BROKEN_TREATY, Deed.BROKEN_DEAL, Deed.BETRAYAL
    grudges = (incident_of(war, seat, kind, turn) for kind in kinds)
    return -sum(grudge.points(turn) for grudge in grudges if grudge) * rules.peace.price.distrust // 100


def armistice_modifiers(view: View, war: Relation) -> list[Figure]:
    """Returns what the state of the war adds to the chance that the enemy takes a bare Armistice."""
    if not war.war:
        return []
    rules, seat = view.rules.peace.armistice, view.empire.seat
    enemy, lead = war.other(seat), war_balance(view, war).value
    parts = (
        count("They are about to take your home", -rules.home * is_losing_home(war, seat)),
        count("You are about to win", -_resolve(view, war, enemy)),
        count("Their coalition has just struck", -_solidarity(view, war, enemy)),
        count("They are winning", -(max(0, -lead) * rules.winning // 100)),
        count("They are losing", max(0, lead) * rules.losing // 100),
        count("They have only begun to fight", -_keenness(view.rules, war, enemy, view.turn)),
        count("They are outraged", -_outrage(view.rules, war, enemy, view.turn, -lead)),
        count("They are weary of the war", weariness(view.rules, war, enemy, view.turn) * rules.weary // 100),
    )
    return [part for part in parts if part.value]


def wish_for_peace(view: View, war: Relation, seat: int) -> Figure:
    """Returns the points by which either side wants peace. Below zero, it must be paid to stop."""
    lead, weary = lead_of(view, war, seat), weariness(view.rules, war, seat, view.turn)
    # With the enemy's home in its grasp, it forgets its weariness and its setbacks.
    grasp = view.rules.peace.balance.falling * view.rules.peace.balance.home
    roused = weary + max(0, grasp - lead) if is_losing_home(war, war.other(seat)) else 0
    return total(
        "Wish for peace",
        count("Weariness", weary),
        count("Winning the war" if lead > 0 else "Losing the war", -lead),
        count("About to take the enemy's home", -roused),
        count("The enemy is about to win", -_resolve(view, war, seat)),
        count("Its coalition has just struck", -_solidarity(view, war, seat)),
        count("Only begun to fight", -_keenness(view.rules, war, seat, view.turn)),
        count("Outrage", -_outrage(view.rules, war, seat, view.turn, lead)),
        count("The enemy has broken its word", -_distrust(view.rules, war, seat, view.turn)),
        count("Pride", -view.rules.peace.price.pride),
        unit=Unit.COUNT,
    )


def will_not_sell_peace(view: View, war: Relation, seat: int) -> bool:
    """Returns whether this side fights on at any price: its enemy's count has begun, and it is not beaten."""
    return (
        war.war and is_last_chance(view, war.other(seat), seat) and wish_for_peace(view, war, seat).value < 0
    )


def _resolve(view: View, war: Relation, seat: int) -> int:
    return view.rules.stopping.resolve * must_be_stopped(view, war.other(seat), seat)


def _solidarity(view: View, war: Relation, seat: int) -> int:
    coalition, rules = view.politics.coalition_against(war.other(seat)), view.rules.politics.coalitions
    is_bound = coalition and seat in coalition.members and coalition.has_just_struck(view.turn, rules.holds)
    return rules.resolve if is_bound else 0


def census_of(view: View, seat: int) -> int:
    """Returns the Census of this empire, or of one that it has met."""
    return view.empire.census if seat == view.empire.seat else view.foreign_view.standings[seat].census


def peace_worth(view: View, war: Relation, seat: int) -> Figure:
    """Returns the credits that either side would give for peace. Below zero, that is its price."""
    wish = wish_for_peace(view, war, seat)
    census = census_of(view, seat if wish.value > 0 else war.other(seat))
    parts = [
        wish,
        count("Census of the side that pays", census),
        Figure("Credits for each point and Census", view.rules.peace.price.point),
    ]
    worth = wish.value * census * view.rules.peace.price.point
    if worth < 0 and must_be_stopped(view, war.other(seat), seat):
        parts.append(Figure("A truce may lose the game", view.rules.stopping.truce, Unit.PERCENT))
        worth = worth * view.rules.stopping.truce // 100
    return Figure("Peace", worth, parts=tuple(parts), note="multiplied")
