"""How a leader's character bends the numbers by which the planners decide."""

from functools import lru_cache

from engine.base.records import replace
from engine.rules.leaders import Character
from engine.rules.minds import Temper
from engine.rules.planners import Planners


def led_temper(temper: Temper, character: Character) -> Temper:
    return Temper(
        research=temper.research * character.research // 100,
        arms=temper.arms * character.arms // 100,
        boldness=max(1, temper.boldness * character.boldness // 100),
    )


@lru_cache(maxsize=64)
def led_planners(usual: Planners, character: Character) -> Planners:
    """Returns the planners' numbers under this leader. The neutral character leaves them as they are."""
    expansion, sliders, defences, research = usual.expansion, usual.sliders, usual.defences, usual.research
    return replace(
        usual,
        expansion=replace(
            expansion,
            payback=expansion.payback * character.expansion // 100,
            parties=expansion.parties * character.expansion // 100,
            convoys=max(min(1, expansion.convoys), expansion.convoys * character.expansion // 100),
        ),
        sliders=replace(
            sliders,
            credits=sliders.credits * character.commerce // 100,
            credits_when_rich=sliders.credits_when_rich * character.commerce // 100,
        ),
        defences=replace(
            defences,
            home=defences.home * character.defences // 100,
            chokepoint=defences.chokepoint * character.defences // 100,
        ),
        research=replace(
            research,
            hoard=research.hoard * 100 // character.great_works,
            hoard_turns=research.hoard_turns * 100 // character.great_works,
            income_turns=research.income_turns * character.great_works // 100,
        ),
        store=replace(usual.store, great_income=usual.store.great_income * 100 // character.great_works),
    )
