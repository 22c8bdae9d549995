"""A colony's people, food, growth, queue and buildings, as sections of the System screen."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from engine.base.amounts import percent
from engine.colonies.levels import level_name
from engine.colonies.output import capacity, in_good_order, output, utilized
from engine.colonies.room import room_on
from engine.economy.growth import growth_chance, growth_turn, has_room, heir_of, most_census
from engine.economy.lost_colonies import may_break_away
from engine.economy.statement import Statement
from engine.explain import colonies
from engine.explain.commons import served
from engine.explain.conquest import weary
from engine.explain.projects import finishing
from engine.forecast.finishing_turns import Finish, last_foreseen
from engine.orders.order import Order
from engine.projects.queue_listings import Listing, listings, queues_at
from engine.rules.economy import FOOD
from engine.rules.minds import COLONY_LAYERS
from engine.state.colony import Colony
from engine.state.galaxy import NUMERALS
from engine.view.own import View
from engine.war.weariness import felt_weariness, weary_morale
from tui.look.inks import Ink
from tui.screens.system.conquest import restless_facts
from tui.screens.system.facts import Fact, detail, headline, key_span, stated
from tui.screens.system.menus import switch
from tui.screens.system.sections import Section
from tui.text.numbers import brief, counted
from tui.text.safe_text import elided
from tui.widgets.spans import Span, width_of

Click = Callable[[], object]
PENDING = Span("   ")  # holds the place of a finishing turn, so that no row moves when it comes


def people(view: View, colony: Colony) -> Section:
    rules, colony_view = view.rules, view.at(colony)
    room, most = capacity(colony_view).value, most_census(colony_view)
    census = headline(
        "Census", f"{colony.census} of {most}", colonies.census(colony_view), colony.census / most
    )
    races = [detail(rules.races[race].name, count) for race, count in colony.people.items()]
    morale = headline("Morale", colony.morale, colonies.morale(colony_view), colony.morale / room)
    alarms = []
    if may_break_away(rules, colony, view.empire.home, len(view.empire.colonies)):
        alarms = [Fact(Span(" ! May break away", Ink.BAD), Span(f"{rules.colonies.breakaway}%", Ink.BAD))]
    elif not in_good_order(rules, colony):
        alarms = [Fact(Span(" ! Out of good order", Ink.BAD))]
    alarms += (restless := restless_facts(view, colony))
    if (bound := weary_morale(rules, colony.census, felt_weariness(view))) < colony.morale:
        alarms.append(
            Fact(Span(" ! War-weary", Ink.WARN), Span(f"to {bound}", Ink.WARN), figure=weary(view, colony))
        )
    work = [
        headline(
            "Productivity",
            colony.productivity,
            colonies.productivity(colony_view),
            colony.productivity / room,
        ),
        stated(utilized(colony_view)),
        stated(output(colony_view)),
    ]
    forms = (
        [census, *races, morale, *(alarms or [detail("In good order")]), *work],
        [census, *races, morale, *alarms, *work],
        [census, morale, *alarms, *work],
        [census, morale, *(restless[::2] or alarms[:1]), *work],
    )
    return Section("Colony", forms, note=Span("! blockaded", Ink.BAD) if colony.blockaded else "")


def food(statement: Statement, colony: Colony) -> Section:
    """Returns what the people eat this turn, against what the colony grows."""
    eaten, grown = colonies.fed(statement, colony.system), colonies.grown(statement, colony.system)
    rows = [
        headline("Eats", brief(eaten.value), eaten),
        headline("Grows", brief(grown.value), grown),
    ]
    if colony.blockaded:
        rows.append(Fact("Holds", Span(brief(colony.stock.get(FOOD, 0)), Ink.BRIGHT, bold=True)))
    hunger = next((each for each in statement.hungry if each.system == colony.system), None)
    if hunger is None:
        return Section("Food", [rows], note=served(statement, colony.system).commons.label.lower())
    if hunger.risk:
        rows.append(Fact(Span(" ! May starve", Ink.BAD), Span(f"{hunger.risk}%", Ink.BAD)))
    return Section("Food", [rows], note=Span(f"! {percent(hunger.fed)} fed", Ink.BAD, bold=True))


def growth(view: View, colony: Colony, care: int, pick_heir: Click | None) -> Section:
    rows = [stated(growth_chance(view, colony, care))]
    if pick_heir:
        rows.append(_heir(view, colony)._replace(click=pick_heir))
    elif not has_room(view.at(colony), colony.race):
        rows.append(Fact(Span(" Full, with no heir", Ink.WARN)))
    return Section("Growth", [rows], note=f"on turn {growth_turn(view.rules, view.turn)}")


def _heir(view: View, colony: Colony) -> Fact:
    """Returns who gets a full colony's growth now, or who is named to get it."""
    systems, key = view.chart.systems, key_span("system.send_growth")
    if (heir := heir_of(view, colony)) is None:
        return Fact([key, Span(" full; heir", Ink.DIM)], Span("none", Ink.WARN))
    if heir is not colony:
        return Fact([key, Span(" full; heir", Ink.DIM)], Span(systems[heir.system].name, Ink.ACCENT))
    named = "richest" if colony.heir is None else view.chart.name(colony.heir)
    return Fact([key, Span(" heir", Ink.DIM)], Span(named, Ink.DIM))


def governors(colony: Colony) -> list[Span]:
    state = "all" if colony.governed == COLONY_LAYERS else f"{len(colony.governed)} of {len(COLONY_LAYERS)}"
    value = Span(state, Ink.TEAL, bold=True) if colony.governed else Span("none")
    return [key_span("game.governors"), Span(" Governors: "), value, Span(" ")]


def queue(
    statement: Statement, colony: Colony, finishes: Mapping[int, Finish] | None, width: int, show: Click
) -> Section:
    """Returns the colony's projects in funding order. `finishes` is None while they are being worked out."""
    view = statement.view
    projects = [
        (q, listing) for q in queues_at(colony) if q.system is not None for listing in listings(view, q)
    ]
    if not projects:
        idle = Fact(Span("Nothing is queued.", Ink.WARN), click=show)
        hint = Fact(
            [Span("Press", Ink.DIM), key_span("game.open_projects"), Span(" to build.", Ink.DIM)], click=show
        )
        return Section("Queue", [[idle, hint], [idle]])
    whole, short = [], []
    for place, listing in projects:
        finish = (finishes or {}).get(listing.project.id)
        where = "" if place.planet is None else f" on {NUMERALS[place.planet]}"
        when = PENDING if finishes is None else _when(view, listing, finish)
        row = Fact([listing.name, Span(where, Ink.DIM)], when, click=show)
        whole.append(row._replace(figure=finishing(statement, listing, finish)))
        room = width - width_of(when) - 1
        fits = width_of(row.label) <= room
        short.append(whole[-1] if fits else whole[-1]._replace(label=elided(listing.name, room)))
    tails = (
        [*short[:shown], Fact(Span(f"then {counted(len(short) - shown, 'project')}", Ink.DIM), click=show)]
        for shown in range(len(short) - 2, 0, -1)
    )
    return Section("Queue", [whole, short, *tails], need=3, note="done on")


def _when(view: View, listing: Listing, finish: Finish | None) -> Span:
    if finish is None:
        return Span("paused" if listing.project.paused else "dropped", Ink.WARN)
    if finish.turn is None:
        return Span(f">T{last_foreseen(view)}", Ink.BAD)
    return Span("now", Ink.GOOD) if finish.turn == view.turn else Span(f"T{finish.turn}")


def buildings(view: View, colony: Colony, give: Callable[[Order], object], ask: Click) -> Section:
    """Returns a row for each building and for each planet's room, or else their names, or their number."""
    rules = view.rules
    works = [
        Fact([Span("★ ", Ink.AMBER), rules.great_works[key].name], Span("great work", Ink.DIM), aside=True)
        for key in colony.great_works
    ]
    rows, names = [], []
    for built in colony.buildings:
        where = "in orbit" if built.planet is None else f"on {NUMERALS[built.planet]}"
        mark = Span("◇ ", Ink.FAINT) if built.off else Span("◆ ", Ink.TEAL)
        state = Span("off", Ink.WARN) if built.off else Span(where, Ink.DIM)
        names.append(level_name(rules.buildings[built.building], built.level))
        rows.append(
            Fact([mark, names[-1]], state, click=partial(give, switch(colony, built)), aside=not built.off)
        )
    rooms = list(_rooms(view, colony))
    if not rows:
        return Section("Buildings", [[*works, *rooms] or [detail("None")], works or [detail("None")]], need=1)
    off = sum(built.off for built in colony.buildings)
    count = Fact(
        [key_span("system.switch_building"), f" {counted(len(rows), 'building')}"],
        Span(f"{off} off", Ink.WARN) if off else Span("all on", Ink.DIM),
        click=ask,
    )
    named = Fact(Span(", ".join(dict.fromkeys(names)), Ink.DIM), click=ask, hang="")
    forms = [*works, *rows, *rooms], [*works, *rows], [*works, count, named], [*works, count], [count]
    return Section("Buildings", forms, need=1)


def _rooms(view: View, colony: Colony) -> Iterator[Fact]:
    """Yields the room that each opened planet has left for levels of buildings."""
    for site in colony.sites:
        if room := room_on(view.at(colony), site.planet):
            left = Span(f"{room.left} of {room.most}", Ink.TEXT if room.left else Ink.WARN)
            yield Fact(Span(f"Room on {NUMERALS[site.planet]}", Ink.DIM), left, figure=room.explained())
