"""How a player fares who leaves everything to governors and answers only what needs them."""

from statistics import fmean

from engine.ai.whole_turn import play_turn
from engine.attention.stopping import KnownConcerns, accepted_by_running, reasons_to_stop
from engine.campaign import Campaign
from engine.chronicle.reading import last_turns_entries
from engine.orders.diplomacy import Answer
from engine.orders.governors import Govern
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS
from engine.victory.score import score_of
from tests.bench.measuring import report
from tests.builders.states import generated
from tui.commands.estimates import resampled
from tui.news.stops import reason
from tui.screens.cards.deck import MOST_CARDS
from tui.screens.cards.wording import card_for

SEEDS, SYSTEMS = range(2000, 2012), 40
SCORED = 4  # the first games, which are played twice more to compare the scores
# Two years each, so that both have their share of dilemmas and meetings of the Council.
EARLY, LATE = range(9, 33), range(89, 113)
# Starting the next run; and going to one row of the reasons, and answering it.
KEYS_TO_RUN_ON, KEYS_A_ROW = 2, 2


def keys_for(view, reasons):
    """Returns the keys that a turn takes: one for each card, and those for each row that stopped the run."""
    cards = {card.kind for entry in last_turns_entries(view) if (card := card_for(view, entry))}
    rows = {reason(view, concern).text for concern in reasons}
    return min(MOST_CARDS, len(cards)) + KEYS_A_ROW * len(rows) + KEYS_TO_RUN_ON * bool(rows)


def hands_off(game):
    """Returns the final score, and the keys and Census of each turn on which the empire has a colony."""
    campaign, turns, accepted = Campaign(game), {}, frozenset()
    campaign.give(Govern(COLONY_LAYERS | EMPIRE_LAYERS, (game.empires[0].home,)))
    known = KnownConcerns(campaign.view)
    while (view := campaign.view).turn < LATE.stop and view.empire.colonies:
        reasons = reasons_to_stop(campaign.now.concerns, accepted, known)
        turns[view.turn] = keys_for(view, reasons), view.empire.census
        if reasons:
            accepted = accepted_by_running(campaign.now.concerns)
        for relation in view.relations if reasons else ():
            if relation.offer and not campaign.refusal(answer := Answer(relation.other(0), accept=True)):
                campaign.give(answer)
        campaign.end_turn()
        known.open_turn(campaign.view)
    return score_of(game.rules, campaign.game.empires[0]), turns


def played_by(skill, game):
    while game.turn < LATE.stop and game.empires[0].out_on is None:
        game = play_turn(game, skill)
    return score_of(game.rules, game.empires[0])


def mean_keys(turns, span):
    return fmean(turns[on][0] for on in span)


def report_keys(games):
    """Reports the keys early and late, and their difference game by game. `games` has the turns by seed."""
    # Only an empire that lasted and grew can show whether the keys grow with it.
    grown = {
        seed: turns for seed, turns in games.items() if LATE[-1] in turns and turns[100][1] > turns[20][1]
    }
    for turn, span in (20, EARLY), (100, LATE):
        keys, census = ([turns[on][part] for turns in grown.values() for on in span] for part in (0, 1))
        figure = f"{fmean(keys):.2f}, at {fmean(census):.0f} Census" if grown else "none grew"
        report(f"Keys a turn around turn {turn}, in {len(grown)} games", figure, "no more late than early")
    rises = ((seed, [mean_keys(turns, LATE) - mean_keys(turns, EARLY)]) for seed, turns in grown.items())
    rise, interval, _ = resampled(fmean, rises)
    figure = "none grew" if rise is None else f"{rise:+.2f}"
    figure += " ({:+.2f} to {:+.2f})".format(*interval) if interval else ""
    report("Keys late less early, with 95% interval", figure, "0 or less")


def run(seeds=SEEDS):
    games = [generated(seed, SYSTEMS) for seed in seeds]
    played = [hands_off(game) for game in games]
    report_keys({seed: turns for seed, (_, turns) in zip(seeds, played, strict=True)})
    report("Scores with governors", str([points for points, _ in played[:SCORED]]), "above the novice's")
    for skill in "novice", "standard":
        scores = [played_by(skill, game) for game in games[:SCORED]]
        report(f"Scores of {skill} in the same seat", str(scores), "none")
