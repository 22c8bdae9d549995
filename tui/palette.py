"""The command palette: every action that works now, found by its own words or by a newcomer's."""

import re
from collections.abc import Sequence
from functools import partial

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from tui.encyclopedia import open_encyclopedia, topics_for
from tui.encyclopedia.questions import subject_words
from tui.keys import LiveAction, actions_of, key_word
from tui.keys.table import ACTIONS

MOST_TOPICS = 5  # of the encyclopedia's, offered when no action is found


def _entry(action: LiveAction) -> str:
    return f"{key_word(action.keys[0]):>5}  {action.binding.tooltip}"


def _shown(action: LiveAction, among: Sequence[LiveAction]) -> Content:
    width = max(5, *(len(other.keys[0]) for other in among))
    key, sentence = f"{action.keys[0]:>{width}}  ", action.binding.tooltip
    return Content.assemble((key, "bold $primary"), (sentence, "not bold"))


def _moves_cursor(action: LiveAction) -> bool:
    return action.name.startswith("lists.") or action.keys[0] in "←↑→↓"


def match(action: LiveAction, query: str) -> float:
    """Returns how well the action fits the query, or 0 unless each word typed begins one of its words."""
    texts = action.binding.description, ACTIONS[action.name].synonyms, _entry(action)
    known = [re.findall(r"\w+", text.casefold()) for text in texts]
    ranks = [
        next((rank for rank, words in enumerate(known) if any(w.startswith(typed) for w in words)), None)
        for typed in subject_words(re.findall(r"\w+", query.casefold()))
    ]
    if query.strip() == action.keys[0]:
        return 1
    return 0 if not ranks or None in ranks else len(ranks) / sum(2 + (rank or 0) for rank in ranks)


class ActionProvider(Provider):
    async def discover(self) -> Hits:
        actions = sorted(actions_of(self.screen), key=_moves_cursor)
        for action in actions:
            yield DiscoveryHit(_shown(action, actions), action.run, text=_entry(action))

    async def search(self, query: str) -> Hits:
        actions = actions_of(self.screen)
        matches = [(score, action) for action in actions if (score := match(action, query))]
        for score, action in matches:
            yield Hit(score, _shown(action, actions), action.run, text=_entry(action))
        if not matches and any(action.name == "anywhere.encyclopedia" for action in actions):
            for place, (topic, title) in enumerate(topics_for(self.app, query)[:MOST_TOPICS], 1):
                shown = Content.assemble((f"{'':>5}  Read in the encyclopedia: {title}", "not bold"))
                yield Hit(1 / place, shown, partial(open_encyclopedia, self.app, topic), text=shown.plain)
