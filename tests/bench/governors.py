"""How a player fares who leaves everything to governors and answers only what needs them."""

from statistics import fmean

from engine.ai.whole_turn import play_turn
from engine.attention.stopping import KnownConcerns, accepted_by_running, reasons_to_stop
from engine.campaign import Campaign
from engine.orders.diplomacy import Answer
from engine.orders.governors import Govern
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS
from engine.victory.score import score
from tests.bench.measuring import report
from tests.builders.states import generated

SEEDS, SYSTEMS, TURNS = range(1, 5), 40, 104
# Reading why the run stopped and running on; and for an offer, going there and accepting.
KEYS_TO_RUN_ON, KEYS_TO_ANSWER = 2, 2


def hands_off(game):
    """The final score, and the keys pressed on each turn on which the empire has a colony."""
    campaign, keys, accepted = Campaign(game), {}, frozenset()
    campaign.give(Govern(COLONY_LAYERS | EMPIRE_LAYERS, (game.empires[0].home,)))
    known = KnownConcerns(campaign.view)
    for turn in range(1, TURNS + 1):
        reasons = reasons_to_stop(campaign.now.concerns, accepted, known)
        pressed, accepted = KEYS_TO_RUN_ON * bool(reasons), accepted_by_running(campaign.now.concerns)
        for relation in campaign.view.relations if reasons else ():
            if relation.offer and not campaign.refusal(answer := Answer(relation.other(0), accept=True)):
                campaign.give(answer)
                pressed += KEYS_TO_ANSWER
        if campaign.view.empire.colonies:
            keys[turn] = pressed
        campaign.end_turn()
        known.open_turn(campaign.view)
    return score(game.rules, campaign.game.empires[0]).value, keys


def novice(game):
    for _ in range(TURNS):
        game = play_turn(game, "novice")
    return score(game.rules, game.empires[0]).value


def run():
    games = [generated(seed, SYSTEMS) for seed in SEEDS]
    played, novices = [hands_off(game) for game in games], [novice(game) for game in games]
    for turn in (20, 100):
        near = [pressed for _, keys in played for on, pressed in keys.items() if abs(on - turn) <= 4]
        mean = f"{fmean(near):.2f}" if near else "all out"
        report(f"Keys a turn around turn {turn}, over {len(near)} turns", mean, "no more late than early")
    report("Scores with governors", str([points for points, _ in played]), "above the novice's")
    report("Scores of a novice in the same seat", str(novices), "none")
