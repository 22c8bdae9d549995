"""The System page: one explored system, settled or not."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from engine.economy.colony_sites import best_landing
from engine.orders.colonies import Rename
from engine.orders.fleets import KeepPatrolled
from engine.orders.projects import AddProject
from engine.state.colony import Colony
from engine.state.galaxy import NUMERALS, System
from engine.state.projects import Plan, ProjectKind, Queue
from tui.dialogs.prompt import Prompt
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.page import Page
from tui.screens.star_map.roster import Roster
from tui.screens.system.boxes import FRAME_WIDTH, fitted, paint_box
from tui.screens.system.colony_site import find_facts, site_facts
from tui.screens.system.facts import (
    Fact,
    buildings,
    fleets,
    forces_facts,
    foreign_facts,
    governors,
    lanes,
    people,
    resource_facts,
    rooms,
    score,
    traits,
)
from tui.screens.system.menus import building_menu, heir_menu
from tui.screens.system.portrait import Portrait
from tui.session import Session
from tui.widgets.canvas import Canvas
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Line, Span, width_of
from tui.widgets.stars import star_mark

FACT_ROWS, MOST_FACT_ROWS = 12, 28
TALL = 20  # rows of facts, from which the buildings have a box of their own, and fleets are spelt out
WIDE = 112  # columns, from which the score has a box of its own


class SystemPage(Page):
    TITLE = "System"
    INTRO = (
        "See one system: its planets and belts, and how its colony fares. "
        "Capacity is the most Census that a system can hold. A colony's output is its RAW times its "
        "Utilized Productivity, which is the lower of Productivity and Census. Colonies roll to grow "
        "once a year, helped by Capacity and by the care that Agriculture gives. Worth scores a system "
        "from 0 to 100 for your race, which likes some types of planet and hates others."
    )
    BINDINGS = bindings("system")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._planet = 0  # belts are numbered on from the planets
        self._scrolls = defaultdict[str, Scroll](Scroll)

    @property
    def system(self) -> System:
        return self.view.chart.systems[self.session.system]

    @property
    def colony(self) -> Colony | None:
        return self.view.empire.colony(self.session.system)

    @property
    def _bodies(self) -> int:
        return len(self.system.planets) + len(self.system.belts)

    @property
    def _outpost(self) -> AddProject:
        return AddProject(Queue(self.session.system), Plan(ProjectKind.OUTPOST, planet=self._planet))

    @property
    def _mine(self) -> AddProject:
        belt = self._planet - len(self.system.planets)
        return AddProject(Queue(self.session.system), Plan(ProjectKind.BELT_MINE, belt=belt))

    def enter(self) -> None:
        self._planet = self.session.planet if self.colony else best_landing(self.view, self.session.system)
        self._scrolls.clear()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "outpost":
            return self.allows(self._outpost)
        if action == "mine":
            return self._planet >= len(self.system.planets) and self.allows(self._mine)
        if action == "rename":
            return self.allows(Rename(self.session.system, self.system.name))
        return {
            "keep_patrolled": bool(self.colony),
            "buildings": bool(self.colony and self.colony.buildings),
            "heir": bool(self.colony) and len(self.view.empire.colonies) > 1,
            "land": bool(self.colony and self.colony.site(self._planet)),
            "step_planet": self._bodies > 1,
            "read_on": any(scroll.hidden for scroll in self._scrolls.values()),
            "step_system": len(self.view.chart.systems) > 1,
        }.get(action, True)

    def paint(self, canvas: Canvas) -> None:
        view, system = self.view, self.system
        sky, below = canvas.split_y(-max(FACT_ROWS, min(MOST_FACT_ROWS, canvas.height // 2)))
        self._paint_sky(sky)
        roster, ways = Roster(view), list(lanes(view, system, self._show_system))
        built = list(buildings(view, self.colony, self.give)) if self.colony else []
        room = list(rooms(view, self.colony)) if self.colony else []
        wide = canvas.width >= WIDE
        if wide:
            first, below = below.split_x(below.width * 7 // 32)
            second, below = below.split_x(canvas.width * 7 // 32)
            self._box(first, "System", [*resource_facts(view, system), Fact(""), *traits(view, system)])
            self._over_lanes(second, "To your race", list(score(view, system)), ways)
        else:
            first, below = below.split_x(below.width * 7 // 20)
            self._box(
                first, "System", [*resource_facts(view, system), *score(view, system), *traits(view, system)]
            )
        middle, right = below.split_x(below.width // 2 + (not wide))
        if built and below.height >= TALL:
            built += room
            middle, works = middle.split_y(max(FACT_ROWS, middle.height - len(built) - 2))
            self._box(works, "Buildings", built)
            built, room = [], []
        self._paint_colony(middle)
        own = fleets(roster, system, None if right.height >= TALL else right.width - FRAME_WIDTH)
        held = [*forces_facts(roster, system, self.action_keep_patrolled), *built, *own, *room]
        title = "Holdings" if built else "Forces"
        if wide:
            self._box(right, title, held or [Fact(Span("None is known here.", Ink.DIM))])
        elif held:
            self._over_lanes(right, title, held, ways)
        else:
            self._box(right, "Lanes", ways)

    def _over_lanes(self, canvas: Canvas, title: str, facts: list[Fact], ways: list[Fact]) -> None:
        """Paints a box, with the lanes under it. If both are long, each has half."""
        wanted = len(fitted(facts, canvas.width)) + 2
        above, below = canvas.split_y(min(wanted, max(canvas.height // 2, canvas.height - len(ways) - 2)))
        self._box(above, title, facts)
        self._box(below, "Lanes", ways)

    def _box(self, canvas: Canvas, title: str, facts: Iterable[Fact], note: Line = "") -> None:
        paint_box(canvas, title, facts, self._scrolls[title], note)

    def _paint_sky(self, canvas: Canvas) -> None:
        rules, system = self.view.rules, self.system
        kind = f"{rules.importances[system.importance].name} system"
        note = " · ".join([kind, *(rules.traits[trait].name for trait in system.traits)])
        title = [star_mark(rules, system), Span(f" {system.name}")]
        portrait = Portrait(self.view, system, canvas.look.has_gradients)
        portrait.paint(canvas.box(title, note, focused=True, pad=0), self._planet, self._click_planet)
        if about := portrait.about(self._planet, canvas.width - FRAME_WIDTH):
            canvas.text(1, canvas.height - 1, f" {about} ", Ink.DIM, width=canvas.width - 2, align="center")
        if self.check_action("rename", ()):
            canvas.hotspot((2, 0, width_of(title) + 2, 1), self.action_rename)

    def _paint_colony(self, canvas: Canvas) -> None:
        view, colony = self.view, self.colony
        if colony:
            pick_heir = self.action_heir if self.check_action("heir", ()) else None
            facts = list(people(view, colony, self.forecast.care[colony.system], pick_heir))
            scrolls = len(fitted(facts, canvas.width)) + 2 > canvas.height
            if scrolls:  # the lower edge then says how to scroll
                facts.append(Fact(governors(colony), click=self.show_governors))
            self._box(canvas, "Colony", facts, Span("! blockaded", Ink.BAD) if colony.blockaded else "")
            if not scrolls:
                end = canvas.text(2, canvas.height - 1, governors(colony), Ink.DIM)
                canvas.hotspot((2, canvas.height - 1, end - 2, 1), self.show_governors)
        elif foreign := view.foreign.get(self.system.id):
            self._box(canvas, "Colony", [*find_facts(view, self.system.id), *foreign_facts(view, foreign)])
        else:
            on_belt = self._planet >= len(self.system.planets)
            planet = best_landing(view, self.system.id) if on_belt else self._planet
            self._box(
                canvas, "Colony", site_facts(view, self.system.id, planet), f"planet {NUMERALS[planet]}"
            )

    def _click_planet(self, planet: int) -> None:
        """Selects a planet or a belt. A second click queues the project that opens it."""
        again, self._planet = planet == self._planet, planet
        if self.check_action("land", ()):
            self.action_land()
        elif again and self.check_action("outpost", ()):
            self.action_outpost()
        elif again and self.check_action("mine", ()):
            self.action_mine()

    def action_step_planet(self, step: int) -> None:
        self._planet = (self._planet + step) % self._bodies
        self.redraw()

    def action_step_system(self, step: int) -> None:
        systems = list(self.view.chart.systems)
        self._show_system(systems[(systems.index(self.session.system) + step) % len(systems)])

    def _show_system(self, system: int) -> None:
        self.session.select(system)
        self.enter()
        self.redraw()

    def action_read_on(self, step: int) -> None:
        for scroll in self._scrolls.values():
            scroll.turn_page(step)
        self.redraw()

    def action_land(self) -> None:
        self.session.select(self.session.system, self._planet)
        self.show("Surface")

    def _queue(self, order: AddProject, what: str) -> None:
        if self.give(order):
            self.say(f"Queued {what}. See Projects (key {key_for('game.open_projects')}).")

    def action_outpost(self) -> None:
        self._queue(self._outpost, f"an Outpost on {self.system.planet_name(self._planet)}")

    def action_mine(self) -> None:
        self._queue(self._mine, "a Belt Mine")

    def action_rename(self) -> None:
        named = partial(Rename, self.session.system)
        hint = "Only your own charts show the new name."
        prompt = Prompt("Rename this system", self.system.name, lambda name: self.refusal(named(name)), hint)

        def answered(name: str | None) -> None:
            if name is not None:
                self.give(named(name))

        self.app.push_screen(prompt, answered)

    def action_keep_patrolled(self) -> None:
        if colony := self.colony:
            self.give(KeepPatrolled(colony.system, not colony.keep_patrolled))

    def action_buildings(self) -> None:
        if self.colony:
            self.ask(building_menu(self.view, self.colony))

    def action_heir(self) -> None:
        if self.colony:
            self.ask(heir_menu(self.view, self.colony))
