"""News of planet events: what each did, and what output it gained or cost."""

from collections import Counter

from engine.base.amounts import units
from engine.base.field_types import COLUMNS
from engine.rules.events import Act
from engine.rules.minds import Layer
from engine.rules.model import Rules
from engine.rules.wording import goods_text, product_name
from engine.state.planet_news import CardDrawn, PlanetEvent, Varied, Weathered
from engine.surface.grid import LEVELS, square_name
from engine.view.own import View
from tui.news.story import Gist, Story, Tone, planet_name, tell
from tui.text.numbers import counted

_HARMLESS = {
    Act.SHINE: "no MULE there was affected",
    Act.INFEST: "they found nothing to eat",
    Act.QUAKE: "it shook no mine",
    Act.METEOR: "it burnt up in the sky",
    Act.RUNAWAY: "there was no MULE to upset",
    Act.RAID: "they found nothing to take",
    Act.FIRE: "the shelves were bare",
}


def output_change(rules: Rules, event: PlanetEvent, short: bool = False) -> str:
    """Words an event's change in output, as in "+5 food, −2 energy"."""
    return ", ".join(
        f"{'+' if change > 0 else '−'}{units(abs(change))} "
        + ((short and rules.resources[good].short) or product_name(rules, good))
        for good, change in event.output.items()
    )


@tell.register
def _card_drawn(event: CardDrawn, view: View) -> Story:
    card = view.rules.cards[event.card]
    lucky = event.foiled or (card.act is Act.METEOR and bool(event.struck))
    usual = Tone.GOOD if lucky else Tone.WARNING if event.burnt else Tone.PLAIN
    return _story(view, event, card.name, _deed(view.rules, event), event.wrecked, usual)


@tell.register
def _weathered(event: Weathered, view: View) -> Story:
    terrain = view.rules.terrains[event.terrain].name.lower()
    place = square_name(event.square)
    deed = f"it receded, and {place} is {terrain} again" if event.receded else f"{place} became {terrain}"
    return _story(view, event, view.rules.weathers[event.weather].name, deed, event.wrecked, Tone.PLAIN)


@tell.register
def _varied(event: Varied, view: View) -> Story:
    change = output_change(view.rules, event) or "it evened out"
    text = f"Yields varied on {planet_name(view, event.system, event.planet)}: {change}."
    return Story(Tone.PLAIN, text, "Surface", event.system, event.planet)


def _story(
    view: View, event: PlanetEvent, name: str, deed: str, wrecked: tuple[str, ...], usual: Tone
) -> Story:
    # The figures come first, since a line of the report may be cut short.
    change, net = output_change(view.rules, event), sum(event.output.values())
    what = f"{name} on {planet_name(view, event.system, event.planet)}"
    text = f"{what}: {change}. {deed[0].upper()}{deed[1:]}." if change else f"{what}: {deed}."
    if wrecked:
        lost = (counted(n, f"{product_name(view.rules, good)} MULE") for good, n in Counter(wrecked).items())
        text += f" Lost: {' and '.join(lost)}."
    tone = Tone.BAD if wrecked else Tone.WARNING if net < 0 else Tone.GOOD if net > 0 else usual
    gist = None if wrecked else Gist("Planet events", what + f" ({change})" * bool(change))
    if (
        (colony := view.empire.colony(event.system))
        and Layer.PLOTS in colony.governed
        and tone <= Tone.WARNING
    ):
        tone = Tone.PLAIN  # the governor sees to it, and a large empire's weather must not lead its news
    return Story(tone, text, "Surface", event.system, event.planet, gist)


def _deed(rules: Rules, event: CardDrawn) -> str:
    act, count = rules.cards[event.card].act, len(event.swayed)
    plots = counted(count, "plot")
    match act, [square_name(square) for square in event.struck]:
        case _ if event.foiled:
            return "the patrol drove them off"
        case Act.RAIN, [_, *_]:
            return f"it fell hardest on row {event.struck[0] // COLUMNS + 1}"
        case Act.INFEST, [plot]:
            return f"they stripped {plot}"
        case Act.QUAKE, [start, end]:
            return f"a mountain shifted from {start} to {end}"
        case Act.METEOR, [plot]:
            return f"it struck {plot}, where crystite is now {LEVELS[rules.events.meteor_level]}"
        case Act.RUNAWAY, [plot]:
            return f"the MULE at {plot} went wild and ran away"
        case Act.FIRE, _ if event.burnt:
            return f"the Store lost {goods_text(rules, event.burnt)}"
        case Act.RAID, _ if count:
            return f"they robbed {plots}; a patrol of Capacity + Census armed ships would stop them"
    return f"it was felt on {plots}" if count else _HARMLESS.get(act, "it passed")
