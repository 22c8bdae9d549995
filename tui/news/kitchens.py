"""News from the away teams and kitchens."""

from engine.base.amounts import units
from engine.rules.kitchens import FoodKind
from engine.state import food
from engine.view.own import View
from tui.news.story import Gist, Story, Tone, planet_name, system_name, tell
from tui.text.numbers import counted

_UPSETS = {
    food.Upset.BUFF: (Tone.GOOD, "Dinner at {} had a welcome kick"),
    food.Upset.DEBUFF: (Tone.PLAIN, "Dinner at {} left the diners drowsy"),
    food.Upset.SICKNESS: (Tone.WARNING, "Dinner at {} made the diners sick"),
}


@tell.register
def _found(event: food.FoodFound, view: View) -> Story:
    place = planet_name(view, event.system, event.planet)
    text = f"Away teams on {place} found {'the rare ' * event.rare}{event.name}."
    gist = Gist("Rare foods found" if event.rare else "Foods found", f"{event.name} on {place}")
    tone = Tone.GOOD if event.rare else Tone.PLAIN
    return Story(tone, text, "Kitchen", event.system, gist=gist, what=event.name)


@tell.register
def _scarce(event: food.FoodScarce, view: View) -> Story:
    name = system_name(view, event.system)
    tone, text = Tone.WARNING, f"{event.name} is growing scarce at {name}. Spare it, or lose it."
    if event.extinct:
        tone, text = Tone.BAD, f"The last {event.name} at {name} has been picked."
    return Story(tone, text, "Kitchen", event.system, what=event.name)


@tell.register
def _upset(event: food.MealUpset, view: View) -> Story:
    tone, text = _UPSETS[event.upset]
    return Story(
        tone,
        f"{text.format(system_name(view, event.system))}: stamina {event.stamina:+}%.",
        "Kitchen",
        event.system,
    )


@tell.register
def _cheered(event: food.Cheered, view: View) -> Story:
    text = f"Good cooking raised Morale at {system_name(view, event.system)} to {event.morale}."
    return Story(Tone.GOOD, text, "Kitchen", event.system)


@tell.register
def _bare(event: food.LarderBare, view: View) -> Story:
    name = system_name(view, event.system)
    text = f"The kitchen at {name} has run out of {event.name}. Its away teams can gather more."
    gist = Gist("Larders ran out", f"{event.name} at {name}")
    return Story(Tone.WARNING, text, "Kitchen", event.system, gist=gist, what=event.name)


@tell.register
def _palled(event: food.Palled, view: View) -> Story:
    name = system_name(view, event.system)
    text = f"The diners at {name} are tiring of {event.name}. A kitchen that runs itself rotates its foods."
    gist = Gist("Foods began to pall", f"{event.name} at {name}")
    return Story(Tone.WARNING, text, "Kitchen", event.system, gist=gist, tab="Menu")


@tell.register
def _sold(event: food.FoodSold, view: View) -> Story:
    kind = "vegetables" if event.kind is FoodKind.VEGETABLE else event.kind
    lot = f"{counted(event.portions, 'portion')} of {kind}"
    return Story(
        Tone.PLAIN,
        f"Kitchens sold {lot} for {units(event.credits)} credits.",
        "Kitchen",
        gist=Gist("Kitchens sold", lot),
    )
