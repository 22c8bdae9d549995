"""The deck of discoveries: what is dealt, what is on offer, and what a pick costs."""

from collections.abc import Iterator, Mapping

from engine.base.amounts import UNIT
from engine.base.dice import Dice
from engine.base.records import replace
from engine.rules.economy import RESEARCH
from engine.rules.model import Rules
from engine.state.deck import Deck
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.projects import ProjectKind

_RANKS = 2**32


def is_in_deck(rules: Rules, key: str) -> bool:
    """Returns whether the study must be dealt. Any other is always on offer."""
    return bool(rules.discoveries.hand) and rules.studies[key].field is not None


def is_ready_for(rules: Rules, empire: Empire, key: str) -> bool:
    """Returns whether the empire lacks the study, and knows all that it needs."""
    return key not in empire.studies and all(need in empire.studies for need in rules.studies[key].needs)


def hand_of(empire: Empire) -> list[str]:
    """Returns the hand, without any card that the empire has gained in another way this turn."""
    return [key for key in empire.deck.hand if key not in empire.studies]


def always_on_offer(rules: Rules, empire: Empire) -> list[str]:
    return [key for key in rules.studies if key not in empire.studies and not is_in_deck(rules, key)]


def current_pick(empire: Empire) -> str | None:
    """Returns the card of the hand that is in the empire's queue, if any is."""
    queued = {project.plan.what for project in empire.queue if project.plan.kind is ProjectKind.STUDY}
    return next((key for key in hand_of(empire) if key in queued), None)


def price_percent(rules: Rules, empire: Empire) -> int:
    """Returns what a card costs the empire, in percent of its listed cost. Each pick raises it."""
    return percent_after(rules, len(empire.deck.picked))


def percent_after(rules: Rules, picks: int) -> int:
    percent = 100
    for _ in range(picks):
        percent = min(rules.discoveries.dearest, percent * (100 + rules.discoveries.cost_rise) // 100)
    return percent


def study_cost(rules: Rules, key: str, percent: int) -> Mapping[str, int]:
    """Returns a study's cost. Only a card's research rises, and it is rounded down to whole points."""
    cost = rules.studies[key].cost
    if percent == 100 or RESEARCH not in cost or not is_in_deck(rules, key):
        return cost
    return cost.having(RESEARCH, max(cost[RESEARCH], cost[RESEARCH] * percent // (100 * UNIT) * UNIT))


def after_picking(deck: Deck, key: str) -> Deck:
    """Returns the deck once a card of the hand has been researched. The others go to the bottom."""
    others = [card for card in deck.hand if card != key]
    kept = (card for card in deck.passed if card not in deck.hand)
    return replace(deck, hand=(), picked=(*deck.picked, key), passed=(*kept, *others))


def deal_hands(game: GameState) -> GameState:
    """Fills each hand that a pick has emptied, or that has lost a card to a deal or a conquest."""
    for empire in game.empires:
        if empire.out_on is None and (dealt := with_full_hand(game, empire)) is not empire:
            game = game.with_empire(replace(dealt, deck=replace(dealt.deck, dealt=game.turn + 1)))
    return game


def with_full_hand(game: GameState, empire: Empire) -> Empire:
    hand = hand_of(empire)
    if len(hand) < game.rules.discoveries.hand:
        hand = list(dict.fromkeys([*hand, *_next_cards(game, empire)]))[: game.rules.discoveries.hand]
    if tuple(hand) == empire.deck.hand:
        return empire
    return replace(empire, deck=replace(empire.deck, hand=tuple(hand)))


def _next_cards(game: GameState, empire: Empire) -> list[str]:
    """Returns the cards that could be dealt, from the top: essentials, one follow-up, and the rest."""
    rules, passed, dice = game.rules, empire.deck.passed, Dice(game.seed)
    ready = [key for key in rules.studies if is_in_deck(rules, key) and is_ready_for(rules, empire, key)]
    # Each card has a rank of its own, so a rule file that adds one leaves the others in their order.
    ready.sort(key=lambda key: dice.rolls("deck", empire.seat, key).below(_RANKS))
    due = [key for key in _due_essentials(rules, empire) if key in ready]
    unseen = [key for key in ready if key not in passed]
    rested = passed[: max(0, len(passed) - rules.discoveries.essential_wait)]
    return [
        *(key for key in due if key not in passed),
        *[key for key in rested if key in due][:1],
        *[key for key in unseen if rules.studies[key].needs][:1],
        *unseen,
        *(key for key in passed if key in ready),
    ]


def _due_essentials(rules: Rules, empire: Empire) -> Iterator[str]:
    """Yields the essentials whose pick has come. What one needs is due a pick sooner for each step."""

    def due(key: str, by: int) -> Iterator[str]:
        if key not in empire.studies:
            if by <= len(empire.deck.picked) + 1:
                yield key
            for need in rules.studies[key].needs:
                yield from due(need, by - 1)

    for key, study in rules.studies.items():
        if study.essential:
            yield from due(key, study.essential)
