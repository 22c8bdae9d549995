"""News of shortages and what they cost."""

from engine.base.amounts import percent
from engine.state import news
from engine.state.fleet_news import Perished
from engine.state.food import FoodScarce
from engine.state.market import Traded
from engine.view.own import View
from tui.news.fleets import perishing
from tui.news.story import Gist, Story, Tone, several, system_name, tell

FATES = {
    news.Rung.SWITCH_OFF: "switched off",
    news.Rung.RESERVE: "put into reserve",
    news.Rung.SCRAP_BUILDING: "scrapped",
    news.Rung.SCRAP_SHIP: "scrapped",
    news.Rung.STRIP: "stripped",
    news.Rung.STRIP_ANY: "stripped",
}


def diet_at(view: View, system: int | None) -> str:
    """Returns what the colony's people eat, or the empire's own if it is gone."""
    colony, rules = view.empire.colony(system), view.rules
    races = colony.people if colony else [view.empire.race]
    goods = dict.fromkeys(good for race in races for good in rules.races[race].diet)
    return " and ".join(rules.resources[good].name.lower() for good in goods)


def warning(view: View, harm: news.Hungry | news.Setback | Perished | FoodScarce) -> str:
    """Words a harm that ending the turn would do."""
    if isinstance(harm, FoodScarce):
        return f"The away teams at {system_name(view, harm.system)} may pick the last {harm.name}."
    if isinstance(harm, Perished):
        return perishing(view, harm, "will be")
    if isinstance(harm, news.Setback):
        return _fate(view, harm, "will be")
    risk = f", and it has a {harm.risk}% chance of losing Census" if harm.risk else ""
    # Work gets what meals leave, so its share of the same good is another figure.
    meals = "its meals, served before work," if harm.fed else "its meals"
    return f"{system_name(view, harm.system)} will starve: {meals} get {_ration(view, harm, 'need')}{risk}."


def _ration(view: View, hunger: news.Hungry, need: str) -> str:
    diet = diet_at(view, hunger.system)
    if not hunger.fed:
        return f"no {diet} at all"
    share = percent(hunger.fed)
    return f"almost no {diet}" if share == percent(0) else f"only {share} of the {diet} that they {need}"


def _fate(view: View, setback: news.Setback, verb: str) -> str:
    what = several(setback.count, setback.name)
    where, good = system_name(view, setback.system), view.rules.resources[setback.resource].name.lower()
    return f"{what} at {where} {verb} {FATES[setback.rung]}, for want of {good}."


@tell.register
def _shortage(event: news.Shortage, view: View) -> Story:
    where = "" if event.system is None else f" at {system_name(view, event.system)}"
    good = view.rules.resources[event.resource].name
    text = f"{good} met only {percent(event.met)} of the need for work{where}."
    text = text if event.met else f"{good} ran out{where}."
    sales = (n for n in view.empire.news if isinstance(n, Traded) and n.sold and n.good == event.resource)
    if event.system is None and (sale := next(sales, None)):
        return Story(Tone.WARNING, f"{text[:-1]}, after a standing order sold {sale.units}.", "Store")
    return Story(Tone.WARNING, text, "Economy", event.system)


@tell.register
def _hungry(event: news.Hungry, view: View) -> Story:
    text = f"{system_name(view, event.system)} went hungry: its meals got {_ration(view, event, 'needed')}."
    gist = Gist("Went hungry", f"{system_name(view, event.system)} on {percent(event.fed)}")
    return Story(Tone.BAD, text, "Economy", event.system, gist=gist)


@tell.register
def _setback(event: news.Setback, view: View) -> Story:
    tone = Tone.WARNING if event.rung is news.Rung.SWITCH_OFF else Tone.BAD
    return Story(tone, _fate(view, event, "were" if event.count > 1 else "was"), "Economy", event.system)


@tell.register
def _lean_ahead(event: news.LeanAhead, view: View) -> Story:
    good, turns = view.rules.resources[event.resource].name, f"turns {event.first} to {event.last}"
    text = f"A lean season is coming: {good} MULEs will yield {view.lean_yield}% on {turns}."
    return Story(Tone.WARNING, text, "Economy")
