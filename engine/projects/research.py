"""Projects of the laboratories: advances, variants and studies."""

from collections.abc import Iterable, Mapping

from engine.base.amounts import UNIT
from engine.base.records import Frozen, replace
from engine.projects.kind import ProjectRules, Slot
from engine.research.studies import study_text
from engine.research.tech_levels import next_level
from engine.rules.economy import RESEARCH
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.projects import Plan, ProjectKind, Queue
from engine.surface.deposits import KnownGround
from engine.view.own import View

_CERTAIN = 2  # times its cost: the most that an advance or a variant takes


def base_cost(certain: int) -> int:
    """Returns the cost of an advance or a variant, from the research that makes it certain."""
    return certain // _CERTAIN


class Advance(ProjectRules):
    """An advance. The project costs what makes it certain, and the research rolls may finish it sooner."""

    kind, heading, levels, repeats = ProjectKind.ADVANCE, "Research", ("empire",), True
    per_output, standing = True, True

    def name(self, view: View, plan: Plan) -> str:
        return f"{self.kind.capitalize()}, TL {next_level(view, self.kind)}"

    def about(self, rules: Rules, plan: Plan) -> str:
        return (
            f"A new design; {rules.research.per_level} open the next Tech Level. "
            "Past its cost it can come any turn."
        )

    def brings(self, slot: Slot) -> str:
        return f"A design of TL {next_level(slot.view, self.kind)}"

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return Frozen({RESEARCH: _CERTAIN * max(1, UNIT * self._percent(rules) // 100)})

    def _percent(self, rules: Rules) -> int:
        return rules.research.advance_cost

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        draft.empire = replace(draft.empire, breakthroughs=(*draft.empire.breakthroughs, self.kind))


class Variant(Advance):
    kind, standing = ProjectKind.VARIANT, False

    def about(self, rules: Rules, plan: Plan) -> str:
        return (
            "One more design at this Tech Level, which brings the next no nearer. "
            "Past its cost it can come any turn."
        )

    def _percent(self, rules: Rules) -> int:
        return rules.research.advance_cost * rules.research.variant_cost // 100


class Study(ProjectRules):
    kind, heading, levels = ProjectKind.STUDY, "Studies", ("empire",)

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str]:
        return rules.studies

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        return [Plan(self.kind, key) for key in view.rules.studies if key not in view.empire.studies]

    def name(self, view: View, plan: Plan) -> str:
        return view.rules.studies[str(plan.what)].name

    def about(self, rules: Rules, plan: Plan) -> str:
        return study_text(rules, str(plan.what))

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        return rules.studies[str(plan.what)].cost

    def obstacle(self, slot: Slot) -> str | None:
        studies, done = slot.rules.studies, slot.view.empire.studies
        if slot.plan.what in done:
            return "You know it already."
        if lacking := [studies[key].name for key in studies[str(slot.plan.what)].needs if key not in done]:
            return f"Study {' and '.join(lacking)} first."
        return super().obstacle(slot)

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        draft.empire = replace(draft.empire, studies=(*draft.empire.studies, str(slot.plan.what)))
