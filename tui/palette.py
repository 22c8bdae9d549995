"""The command palette: every action that works now, found by its own words or by a newcomer's."""

import re
from collections.abc import Sequence
from functools import partial

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from tui.encyclopedia import open_encyclopedia, topics_for
from tui.encyclopedia.questions import telling
from tui.keys import Action, actions_of, key_word

MOST_TOPICS = 5  # of the encyclopedia's, offered when no action is found
OTHER_WORDS = {
    "game.end_turn": "next finish done pass",
    "game.attention": "to do todo alerts warnings problems idle",
    "game.quit": "exit leave close",
    "game.title_screen": "main menu new game campaign load",
    "game.undo": "revert mistake",
    "game.explain": "why number details",
    "game.find": "search star planet",
    "game.governors": "automate automatic manage delegate",
    "game.guide": "tutorial lessons hints",
    "game.run": "skip wait fast forward",
    "game.open_galaxy": "map stars explore scout colonise colonize settle found new colony",
    "game.open_system": "planets population census morale",
    "game.open_projects": "build make queue production research technology ships convoys",
    "game.open_economy": "sliders labour labor money income budget colonies",
    "game.open_surface": "mules plots land mine farm auction",
    "game.open_fleets": "ships navy army military attack designs move guard defend patrol raiders",
    "game.open_store": "buy sell market shop trade prices food energy ore smithore crystite",
    "game.open_kitchen": "food cook menu",
    "game.open_diplomacy": "war peace treaty alliance rivals",
    "game.open_reports": "news log score history charts win victory",
    "anywhere.encyclopedia": "manual rules wiki",
    "anywhere.help": "keys shortcuts controls",
    "anywhere.settings": "options preferences theme colours colors ascii rebind keys",
}


def _entry(action: Action) -> str:
    return f"{key_word(action.keys[0]):>5}  {action.binding.tooltip}"


def _shown(action: Action, among: Sequence[Action]) -> Content:
    width = max(5, *(len(other.keys[0]) for other in among))
    key, sentence = f"{action.keys[0]:>{width}}  ", action.binding.tooltip
    return Content.assemble((key, "bold $primary"), (sentence, "not bold"))


def _moves_cursor(action: Action) -> bool:
    return action.name.startswith("lists.") or action.keys[0] in "←↑→↓"


def match(action: Action, query: str) -> float:
    """0 unless each telling word typed begins one of the action's. Its label counts for most."""
    texts = action.binding.description, OTHER_WORDS.get(action.name, ""), _entry(action)
    known = [re.findall(r"\w+", text.casefold()) for text in texts]
    ranks = [
        next((rank for rank, words in enumerate(known) if any(w.startswith(typed) for w in words)), None)
        for typed in telling(re.findall(r"\w+", query.casefold()))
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
