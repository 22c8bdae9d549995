"""The System page: one explored system, settled or not."""

from collections.abc import Sequence
from functools import partial

from engine.orders.projects import AddProject
from engine.records import replace
from engine.state.colony import Colony
from engine.state.galaxy import System
from engine.state.projects import Plan, Queue, WorkKind
from tui.keys import bind
from tui.screens.galaxy.roster import foreign_line
from tui.screens.page import Page
from tui.screens.system.facts import Fact, holdings, lanes, people, worth
from tui.screens.system.menus import building_menu, heir_menu
from tui.screens.system.portrait import paint_portrait
from tui.session import Session
from tui.theme import Ink, has_truecolor
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of
from tui.widgets.stars import star_mark

FACT_ROWS = 12
METER_START, METER_END = 14, 9
UNSETTLED: list[str | Span] = [
    "Nobody lives here.\n\nA convoy can found a colony: press ",
    Span("s", Ink.ACCENT, bold=True),
    " on the Galaxy screen (key 1).",
]


def paint_facts(canvas: Canvas, facts: Sequence[Fact]) -> None:
    if len(facts) > canvas.height > 0:
        rest = len(facts) - canvas.height + 1
        facts = [*facts[: canvas.height - 1], Fact(Span(f"and {rest} more", Ink.DIM))]
    for y, fact in enumerate(facts):
        canvas.text(0, y, fact.label, width=canvas.width - width_of(fact.value) - 1)
        canvas.text(0, y, fact.value, align="right")
        if fact.figure:
            canvas.explains((0, y, canvas.width, 1), partial(replace, fact.figure))
        if fact.click:
            canvas.hotspot((0, y, canvas.width, 1), fact.click)
        if fact.share is not None and (room := canvas.width - METER_START - METER_END) >= 4:
            filled = round(room * min(1, fact.share))
            canvas.text(
                METER_START, y, [Span("━" * filled, Ink.ACCENT), Span("─" * (room - filled), Ink.BORDER)]
            )


class SystemPage(Page):
    TITLE, KEY = "System", "2"
    INTRO = (
        "Capacity is the most Census that a system can hold. A colony's output is its RAW times its "
        "Utilized Productivity, which is the lower of Productivity and Census. Colonies roll to grow "
        "once a year, helped by Capacity and by the care that Agriculture gives."
    )
    BINDINGS = [
        bind("system.step_planet(-1)", "left", "planet", "Select the previous planet."),
        bind("system.step_planet(1)", "right", "planet", "Select the next planet."),
        bind("system.land", "enter", "surface", "Go to this planet's surface."),
        bind("system.outpost", "o", "outpost", "Queue an Outpost, to open this planet."),
        bind("system.buildings", "b", "buildings", "Switch a building off or on."),
        bind("system.heir", "g", "heir", "Choose who gets this colony's growth once it is full."),
        bind("system.step_system(-1)", "up", "system", "Show the previous explored system."),
        bind("system.step_system(1)", "down", "system", "Show the next explored system."),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._planet = 0

    @property
    def system(self) -> System:
        return self.view.chart.systems[self.session.system]

    @property
    def colony(self) -> Colony | None:
        return self.view.empire.colony(self.session.system)

    @property
    def _outpost(self) -> AddProject:
        return AddProject(Queue(self.session.system), Plan(WorkKind.OUTPOST, planet=self._planet))

    def enter(self) -> None:
        self._planet = self.session.planet if self.colony else 0

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "outpost":
            return self.allows(self._outpost)
        return {
            "buildings": bool(self.colony and self.colony.buildings),
            "heir": bool(self.colony) and len(self.view.empire.colonies) > 1,
            "land": bool(self.colony and self.colony.site(self._planet)),
            "step_planet": len(self.system.planets) > 1,
            "step_system": len(self.view.chart.systems) > 1,
        }.get(action, True)

    def paint(self, canvas: Canvas) -> None:
        view, system, colony = self.view, self.system, self.colony
        sky, below = canvas.split_y(-max(FACT_ROWS, min(FACT_ROWS + 3, canvas.height // 3)))
        kind = f"{view.rules.importances[system.importance].name} system"
        note = " · ".join([kind, *(view.rules.traits[trait].name for trait in system.traits)])
        sky = sky.box([star_mark(view.rules, system), f" {system.name}"], note, focused=True, pad=0)
        paint_portrait(
            sky,
            view.rules,
            system,
            colony,
            self._planet,
            self._click_planet,
            has_truecolor(self.app),
            taken=system.id in view.foreign,
        )

        left, below = below.split_x(below.width * 5 // 16)
        middle, right = below.split_x(below.width // 2 + 1)
        paint_facts(left.box("System"), list(worth(view, system)))
        if colony:
            pick_heir = self.action_heir if self.check_action("heir", ()) else None
            box = middle.box("Colony", Span("! blockaded", Ink.BAD) if colony.blockaded else "")
            paint_facts(box, list(people(view, colony, self.forecast.care[system.id], pick_heir)))
        elif foreign := view.foreign.get(system.id):
            middle.box("Colony").paragraph(0, 0, foreign_line(view.rules, foreign))
        else:
            middle.box("Colony").paragraph(0, 0, UNSETTLED, Ink.DIM)
        held, ways = list(holdings(view, system, self.give)), list(lanes(view, system))
        if held:
            above, right = right.split_y(
                min(len(held) + 2, max(right.height // 2, right.height - len(ways) - 2))
            )
            paint_facts(above.box("Buildings and forces" if colony else "Forces"), held)
        paint_facts(right.box("Lanes"), ways)

    def _click_planet(self, planet: int) -> None:
        self._planet = planet
        if self.check_action("land", ()):
            self.action_land()

    def action_step_planet(self, step: int) -> None:
        self._planet = (self._planet + step) % len(self.system.planets)
        self.redraw()

    def action_step_system(self, step: int) -> None:
        systems = list(self.view.chart.systems)
        self.session.select(systems[(systems.index(self.session.system) + step) % len(systems)])
        self.enter()
        self.redraw()

    def action_land(self) -> None:
        self.session.select(self.session.system, self._planet)
        self.show("Surface")

    def action_outpost(self) -> None:
        if self.give(self._outpost):
            self.say(f"Queued an Outpost on {self.system.planet_name(self._planet)}. See Projects (key 3).")

    def action_buildings(self) -> None:
        if self.colony:
            self.ask(building_menu(self.view, self.colony))

    def action_heir(self) -> None:
        if self.colony:
            self.ask(heir_menu(self.view, self.colony))
