"""Projects that raise a colony: Productivity, Propaganda and Outposts."""

from collections.abc import Iterable, Mapping

from engine.base.amounts import portion
from engine.base.records import Frozen, replace
from engine.colonies.output import capacity_of, output_of
from engine.projects.kind import ProjectRules, Slot
from engine.rules.economy import CREDITS
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.galaxy import NUMERALS
from engine.state.projects import Plan, ProjectKind, Queue
from engine.surface.deposits import KnownGround
from engine.view.own import View


def productivity_cost(rules: Rules, colony: Colony, ahead: int = 0) -> int:
    """Returns the credits that the next point costs, once `ahead` more have been built."""
    return rules.colonies.productivity_cost * (colony.productivity + ahead + 1)


def needs_productivity(colony: Colony, ahead: int = 0) -> bool:
    """Tells whether the Census could work another point, once `ahead` more have been built."""
    return colony.productivity + ahead < colony.census


class Productivity(ProjectRules):
    kind, heading, levels, repeats = ProjectKind.PRODUCTIVITY, "Colony", ("system",), True
    portable = True

    def name(self, view: View, plan: Plan) -> str:
        return "Productivity"

    def about(self, rules: Rules, plan: Plan) -> str:
        return "One more point. Output is RAW times the lower of Productivity and Census."

    def brings(self, slot: Slot) -> str:
        point = slot.colony.productivity + slot.ahead
        before, after = (
            output_of(slot.view.at(replace(slot.colony, productivity=each))) for each in (point, point + 1)
        )
        return f"+{after - before} output"

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        assert colony is not None
        return Frozen({CREDITS: productivity_cost(rules, colony, ahead)})

    def obstacle(self, slot: Slot) -> str | None:
        most = capacity_of(slot.view.at(slot.colony))
        if slot.colony.productivity + slot.ahead >= most:
            return f"Productivity cannot pass this system's Capacity of {most}."
        return None

    def caution(self, slot: Slot) -> str | None:
        if needs_productivity(slot.colony, slot.ahead):
            return None
        return f"No more output until Census passes {slot.colony.productivity + slot.ahead}."

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        draft.set_colony(replace(slot.colony, productivity=slot.colony.productivity + 1))


class Propaganda(ProjectRules):
    kind, heading, levels, repeats = ProjectKind.PROPAGANDA, "Colony", ("system",), True
    portable = True

    def name(self, view: View, plan: Plan) -> str:
        return "Propaganda"

    def about(self, rules: Rules, plan: Plan) -> str:
        return f"One more point of Morale. Good order takes {rules.colonies.good_order}% of the Census."

    def brings(self, slot: Slot) -> str:
        return "+1 Morale"

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        assert colony is not None
        return portion(rules.colonies.propaganda_cost, colony.census, 1)

    def obstacle(self, slot: Slot) -> str | None:
        full = slot.colony.morale + slot.ahead >= slot.colony.census
        return f"Morale cannot pass the Census of {slot.colony.census}." if full else None

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        draft.set_colony(replace(slot.colony, morale=min(slot.colony.census, slot.colony.morale + 1)))


class Outpost(ProjectRules):
    kind, heading, levels, places = ProjectKind.OUTPOST, "Colony", ("system",), ("planet",)

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        planets = range(len(view.chart.systems[colony.system].planets))
        return [Plan(self.kind, planet=planet) for planet in planets if not colony.site(planet)]

    def name(self, view: View, plan: Plan) -> str:
        return f"Outpost on planet {NUMERALS[(plan.planet or 0) % len(NUMERALS)]}"

    def about(self, rules: Rules, plan: Plan) -> str:
        return (
            f"Opens the planet to MULEs and buildings, and allows {rules.surface.outpost_plots} more plots."
        )

    def brings(self, slot: Slot) -> str:
        return f"A planet, +{slot.rules.surface.outpost_plots} plots"

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.colonies.outpost_cost

    def obstacle(self, slot: Slot) -> str | None:
        if slot.plan not in self.plans(slot.view, slot.colony, slot.queue):
            return "There is no such planet to open."
        return super().obstacle(slot)

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        assert slot.plan.planet is not None
        site = ground.land(slot.colony.system, slot.plan.planet)
        draft.set_colony(replace(slot.colony, sites=(*slot.colony.sites, site)))
