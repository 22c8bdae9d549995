"""The System page: one explored system, settled or not."""

from functools import partial
from itertools import pairwise

from engine.attention.places import Place
from engine.economy.colony_sites import best_landing
from engine.forecast.finishing_turns import Finish
from engine.orders.colonies import Rename
from engine.orders.fleets import KeepPatrolled
from engine.orders.projects import AddProject
from engine.state.colony import Colony
from engine.state.galaxy import NUMERALS, System
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.secrets import Stage, known_at
from tui.dialogs.prompt import Prompt
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.fleet_orders.rally_menus import rally_point_menu
from tui.screens.page import Page
from tui.screens.projects.finishing import FinishingTurns
from tui.screens.star_map.hostility import answers, hostility
from tui.screens.star_map.roster import Roster
from tui.screens.system.boxes import FRAME_WIDTH, paint_box
from tui.screens.system.colony import buildings, food, governors, growth, people, queue
from tui.screens.system.colony_site import find_facts, site_facts
from tui.screens.system.conquest import to_take
from tui.screens.system.defence_odds import DefenceOdds
from tui.screens.system.facts import Fact, foreign_facts, lanes, resource_facts, ruler_facts, score, traits
from tui.screens.system.forces import defended, fleets, sighted, threatened
from tui.screens.system.menus import building_menu, heir_menu
from tui.screens.system.portrait import Portrait
from tui.screens.system.secret import secret_section
from tui.screens.system.sections import Section, fold
from tui.session import Session
from tui.text.numbers import counted
from tui.widgets.buttons import paint_buttons
from tui.widgets.canvas import Canvas
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Span, width_of
from tui.widgets.stars import star_mark

LEAST_SKY, MOST_SKY = 5, 24  # rows; the least has the captions, which are figures too
DETAILS_WIDTH = 12  # of the second box's lower edge
WIDE = 112  # columns, from which a colony's system has a box of its own


class SystemPage(Page):
    TITLE = "System"
    INTRO = (
        "See one system: its planets and belts, and its colony's food, queue, defence and threats. "
        "Capacity is the most Census that a system can hold. A colony's output is its RAW times its "
        "Utilized Productivity, which is the lower of Productivity and Census. Colonies roll to grow "
        "once a year, helped by Capacity and by the care that Agriculture gives. Worth scores a system "
        "from 0 to 100 for your race, which likes some types of planet and hates others."
    )
    BINDINGS = bindings("system")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._planet = 0  # belts are numbered on from the planets
        self._scrolls: dict[str, Scroll] = {}
        self._in_full = False  # nothing is folded, and a long box scrolls
        self._finishing = FinishingTurns(self)
        self._odds = DefenceOdds(self)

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

    @property
    def _awaits_us(self) -> bool:
        """Returns whether the system's secret awaits a choice, or can be dug."""
        known = known_at(self.view.empire.secrets, self.session.system)
        if known is None:
            return False
        return known.stage is Stage.CLAIMED or (known.stage is Stage.BURIED and known.planet is not None)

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
            "secret": self._awaits_us,
            "rally": bool(self.colony),
            "buildings": bool(self.colony and self.colony.buildings),
            "heir": bool(self.colony) and len(self.view.empire.colonies) > 1,
            "land": bool(self.colony and self.colony.site(self._planet)),
            "step_planet": self._bodies > 1,
            "read_on": any(scroll.hidden for scroll in self._scrolls.values()),
            "step_system": len(self.view.chart.systems) > 1,
        }.get(action, True)

    def paint(self, canvas: Canvas) -> None:
        """Gives the figures all the rows that they need, and the picture the rest."""
        count = 4 if self.colony and canvas.width >= WIDE else 3
        edges = [-(-canvas.width * place // count) for place in range(count + 1)]
        widths = [right - left for left, right in pairwise(edges)]
        columns = self._columns(min(widths) - FRAME_WIDTH, wide=count > 3)
        room = canvas.height - LEAST_SKY - 2
        folds = [fold(column, width, room) for column, width in zip(columns, widths, strict=True)]
        rows = [each.full if self._in_full else each.fitting for each in folds]
        sky, below = canvas.split_y(max(LEAST_SKY, min(MOST_SKY, canvas.height - 2 - max(map(len, rows)))))
        self._paint_sky(sky)
        titles = [column[0].title for column in columns]
        self._scrolls = {title: self._scrolls.get(title) or Scroll() for title in titles}
        for (first, *_), facts, left, width in zip(columns, rows, edges, widths, strict=False):
            box, scroll = below.sub(left, 0, width), self._scrolls[first.title]
            paint_box(box, first.title, facts, scroll, first.note)
            if first.title == "Colony" and self.colony and not scroll.hidden:
                end = box.text(2, box.height - 1, governors(self.colony), Ink.DIM)
                box.hotspot((2, box.height - 1, end - 2, 1), self.show_governors)
        if any(each.fitting != each.full for each in folds):
            switch = (
                key_for("system.details"),
                "fold " if self._in_full else "details ",
                self.action_details,
            )
            paint_buttons(canvas.sub(0, canvas.height - 1, edges[1] + DETAILS_WIDTH), [switch])

    def _columns(self, width: int, wide: bool) -> list[list[Section]]:
        """Returns the sections of each box, from left to right. `width` is that of a row."""
        view, system, colony, roster = self.view, self.system, self.colony, Roster(self.view)
        ways, place = self._lanes(), self._place()
        own = fleets(roster, system, width, partial(self.show, "Fleets"))
        known = known_at(view.empire.secrets, system.id)
        secret = (
            [secret_section(view, known, self.action_secret if self._awaits_us else None)] if known else []
        )
        if colony is None:
            present = [each for each in (sighted(roster, system, "Forces"), own) if each]
            worth = Section("To your race", [list(score(view, system))])
            held = [to_take(view, system.id)] if system.id in view.foreign else []
            return [[place, *secret], [worth, ways], [self._site(), *held, *present]]
        forecast, pick_heir = self.forecast, self.action_heir if self.check_action("heir", ()) else None
        life = [people(view, colony), food(forecast, colony)]
        life.append(growth(view, colony, forecast.care[colony.system], pick_heir))
        work = [
            queue(forecast, colony, self._finishes(colony), width, partial(self.show, "Projects")),
            buildings(view, colony, self.give, self.action_buildings),
        ]
        war = [
            defended(roster, system, self.action_keep_patrolled, self.action_rally),
            threatened(roster, system, width, self._show_system, self._odds),
            *(each for each in (sighted(roster, system, "Visitors", harmless=True), own) if each),
        ]
        return (
            [[*life, ways], work, war, [place, *secret]]
            if wide
            else [life, [*work, *secret, place], [*war, ways]]
        )

    def _finishes(self, colony: Colony) -> dict[int, Finish] | None:
        """Returns the finishing turns once they are known. An idle colony does not set them going."""
        busy = colony.queue or any(site.queue for site in colony.sites)
        known = self._finishing.of(self.session.campaign.now) if busy else None
        return known[0] if known else None

    def _place(self) -> Section:
        """Returns the system's own figures. A part that is folded away is still in the explanation."""
        view, system = self.view, self.system
        resources, worth = list(resource_facts(view, system)), list(score(view, system))
        if self.colony is None:
            return Section("System", [[*resources, *traits(view, system)]])
        totals = [fact for fact in (*resources, *worth) if fact.figure]
        whole = [*resources, *worth, *traits(view, system)]
        return Section("System", [whole, [*resources, *worth], [*resources, worth[0]], totals])

    def _site(self) -> Section:
        view, system = self.view, self.system
        if foreign := view.foreign.get(system.id):
            facts = [*find_facts(view, system.id), *foreign_facts(view, foreign)]
            if system.id not in view.hostile_natives:
                return Section("Colony", [[*facts, *ruler_facts(view, foreign)], facts])
            go = partial(self.show, "Diplomacy")
            facts.append(Fact(hostility(view, system.id), click=go))
            ways = [Fact(Span(f"{word}: {way}", Ink.DIM), click=go) for word, way in answers(view, system.id)]
            return Section("Colony", [[*facts, *ways, *ruler_facts(view, foreign)], [*facts, *ways], facts])
        planet = best_landing(view, system.id) if self._planet >= len(system.planets) else self._planet
        return Section(
            "Colony", [list(site_facts(view, system.id, planet))], note=f"planet {NUMERALS[planet]}"
        )

    def _lanes(self) -> Section:
        ways = list(lanes(self.view, self.system, self._show_system))
        show = partial(self.show, "Galaxy")
        chart = self.view.chart
        names = [chart.systems[beyond].name for beyond in chart.neighbours[self.system.id]]
        unexplored = len(ways) - len(names)
        named = Fact(
            ", ".join([*names, *[f"{unexplored} unexplored"] * bool(unexplored)]), click=show, hang=""
        )
        return Section("Lanes", [ways, [named], [Fact(counted(len(ways), "lane"), click=show)]], need=2)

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

    def action_secret(self) -> None:
        known = known_at(self.view.empire.secrets, self.session.system)
        if known and known.stage is Stage.BURIED:
            self.go_to(Place("Surface", known.system, known.planet, what=known.kind))
        else:
            self.ask_about_find(self.session.system)

    def action_details(self) -> None:
        self._in_full = not self._in_full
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

    def action_rally(self) -> None:
        if self.colony:
            self.ask(rally_point_menu(Roster(self.view), self.colony))

    def action_buildings(self) -> None:
        if self.colony:
            self.ask(building_menu(self.view, self.colony))

    def action_heir(self) -> None:
        if self.colony:
            self.ask(heir_menu(self.view, self.colony))
