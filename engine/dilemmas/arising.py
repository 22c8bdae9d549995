"""When a dilemma comes, and which."""

from engine.base.dice import Dice, Rolls
from engine.base.records import replace
from engine.dilemmas.triggers import case_for
from engine.diplomacy.treaty_chances import relation_with
from engine.rules.dilemmas import Dilemma, FortuneRules, Luck, NeighbourIs
from engine.state.dilemmas import Case, DilemmaArose, Fortune, Sequel
from engine.state.game import GameState
from engine.victory.score import score_of
from engine.view.own import View, view_of


def raise_dilemmas(game: GameState, dice: Dice) -> GameState:
    """Gives each empire a sequel that has come due or, if it is time, a new dilemma."""
    rules = game.rules.fortune
    if not rules.every or game.turn < rules.first_turn:
        return game
    for empire in game.empires:
        fortune = empire.fortune
        soonest = min([fortune.due, *(sequel.turn for sequel in fortune.sequels)])
        if game.turn < soonest or fortune.waiting or not empire.colonies:
            continue
        view, rolls = view_of(game, empire.seat), dice.rolls("dilemma", empire.seat)
        sequels = [sequel for sequel in fortune.sequels if still_stands(view, sequel)]
        case = next((sequel.case for sequel in sequels if sequel.turn <= game.turn), None)
        if case is None and game.turn >= fortune.due:
            case = _drawn(view, how_far_behind(game, empire.seat), rolls)
        if case is None:
            game = game.with_empire(replace(empire, fortune=replace(fortune, sequels=tuple(sequels))))
            continue
        due = game.turn + max(1, usual_gap(rules, game.turn) + rolls.between(-rules.spread, rules.spread))
        later = tuple(sequel for sequel in sequels if sequel.case.dilemma != case.dilemma)
        fortune = Fortune(case, due, fortune.seen | {case.dilemma}, later)
        game = game.with_empire(replace(empire, fortune=fortune).with_news(DilemmaArose(case)))
    return game


def usual_gap(rules: FortuneRules, turn: int) -> int:
    """Returns the average number of turns from a dilemma on this turn to the next."""
    slowed = (turn - rules.first_turn) // rules.slows_every if rules.slows_every else 0
    return rules.every + min(rules.every, slowed)


def how_far_behind(game: GameState, seat: int) -> int:
    """Returns 100 for the last in score, -100 for the first, and even steps for the ranks between."""
    own = score_of(game.rules, game.empires[seat])
    others = [score_of(game.rules, e) for e in game.empires if e.seat != seat and e.out_on is None]
    return 100 * sum((score > own) - (score < own) for score in others) // max(1, len(others))


def odds_of(rules: FortuneRules, dilemma: Dilemma, behind: int) -> int:
    """Returns a dilemma's weight in hundredths, with luck's lean."""
    way = {Luck.GOOD: 1, Luck.MIXED: 0, Luck.BAD: -1}[dilemma.luck]
    return dilemma.weight * (100 + way * rules.lean * behind // 100)


def _drawn(view: View, behind: int, rolls: Rolls) -> Case | None:
    """Draws until one fits, so that most triggers are never tried."""
    fortune = view.empire.fortune
    spent = fortune.seen | {sequel.case.dilemma for sequel in fortune.sequels}
    odds = {
        key: weight
        for key, dilemma in view.rules.dilemmas.items()
        if key not in spent and (weight := odds_of(view.rules.fortune, dilemma, behind))
    }
    while odds:
        del odds[key := rolls.weighted(odds)]
        if case := case_for(view, key, rolls):
            return case
    return None


def still_stands(view: View, sequel: Sequel) -> bool:
    """A sequel is dropped once its colony is lost, or its neighbour is out or has become an enemy."""
    case, when = sequel.case, view.rules.dilemmas[sequel.case.dilemma].when
    if case.dilemma in view.empire.fortune.seen or view.empire.colony(case.system) is None:
        return False
    if case.other is None or when.neighbour is None:
        return True
    return any(known.seat == case.other for known in view.known_empires) and (
        relation_with(view, case.other).war == (when.neighbour is NeighbourIs.ENEMY)
    )
