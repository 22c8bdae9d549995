"""Words the effects on the queues, the galaxy, fleets, war and diplomacy."""

from collections.abc import Iterator

from engine.rules.effects import Effects

_WORDS = {
    "room": "each planet has room for {} more levels of buildings",
    "spares": "a project launches {}% more ships than it pays for in a turn, rounded down",
    "apprentices": "a colony that grows with all its people at work also gains a point of Productivity",
    "capital": "the cost of ruling counts hexes from here, if home is farther",
    "pilots": "restricted lanes count as minor ones for your fleets and supply",
    "gate": "fleets go in one turn to any other colony of yours with a gate",
    "sling": "a fleet that starts its turn here needs no major lane for its second jump",
    "probes": "no exploring roll is peril",
    "survey": "charts one unexplored system within {} jumps each turn",
    "settlers": "new colonies start with {} more Census and Morale",
    "scoops": "fleets are in supply in any system with a belt",
    "sutlers": "supply reaches {} jumps from each trading convoy",
    "mends": "mends {} crippled or worn ships a turn, free",
    "guards": "a colony's full patrol needs {} fewer ships",
    "spies": "you see the troops on the ground in every system in sight",
    "siege": "each turn of your sieges counts for {} more",
    "drop_pods": "all your troops land at full strength",
    "militia": "a colony raises {}% of its Census more as militia",
    "pacify": "conquered colonies are restless for {} fewer turns",
    "resolve": "the first {} points of war weariness do not tell on Morale",
    "free_trade": "convoys need no Trade treaty, short of a war or an embargo",
    "open_borders": "your borders add no Tension",
    "courting": "natives within {} jumps gain favour as if a convoy traded with them",
}


def space_phrases(effects: Effects) -> Iterator[str]:
    for effect, words in _WORDS.items():
        if value := getattr(effects, effect):
            yield words.format(value)
