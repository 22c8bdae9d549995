"""How a player fares who leaves everything to governors and answers only what needs them."""

from engine.ai.playing import play_turn
from engine.campaign import Campaign
from engine.orders.diplomacy import Answer
from engine.orders.governors import Govern
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS
from engine.victory.score import score
from tests.bench.measuring import report
from tests.engine.states import generated

SEEDS, SYSTEMS, TURNS = range(1, 5), 40, 104
# Reading why the run stopped and running on; and for an offer, going there and accepting.
KEYS_TO_RUN_ON, KEYS_TO_ANSWER = 2, 2


def hands_off(game):
    """The final score, and the keys pressed on each turn."""
    campaign, keys = Campaign(game), []
    campaign.give(Govern(COLONY_LAYERS | EMPIRE_LAYERS, (game.empires[0].home,)))
    for _ in range(TURNS):
        keys.append(KEYS_TO_RUN_ON * bool(calls := campaign.now.calls))
        for relation in campaign.view.relations if calls else ():
            if relation.offer and not campaign.refusal(answer := Answer(relation.other(0), accept=True)):
                campaign.give(answer)
                keys[-1] += KEYS_TO_ANSWER
        campaign.end_turn()
    return score(game.rules, campaign.game.empires[0]).value, keys


def novice(game):
    for _ in range(TURNS):
        game = play_turn(game, "novice")
    return score(game.rules, game.empires[0]).value


def run():
    games = [generated(seed, SYSTEMS) for seed in SEEDS]
    played, novices = [hands_off(game) for game in games], [novice(game) for game in games]
    for turn in (20, 100):
        keys = [sum(keys[turn - 5 : turn + 4]) for _, keys in played]
        report(
            f"Keys with governors in the nine turns around turn {turn}", str(keys), "no more late than early"
        )
    report("Scores with governors", str([points for points, _ in played]), "above the novice's")
    report("Scores of a novice in the same seat", str(novices), "none")
