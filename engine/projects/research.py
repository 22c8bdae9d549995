"""Projects of the laboratories: advances, variants and studies."""

from collections.abc import Iterable, Mapping

from engine.base.amounts import UNIT
from engine.base.records import Frozen, replace
from engine.projects.kind import ProjectRules, Slot
from engine.research.deck import after_picking, always_on_offer, current_pick, hand_of
from engine.research.discoveries import with_discovery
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
    kind, heading, levels = ProjectKind.STUDY, "Discoveries", ("empire",)
    volatile = True  # a deal, a find or a conquest may teach it first

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str]:
        return rules.studies

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        keys = *hand_of(view.empire), *always_on_offer(view.rules, view.empire)
        return [Plan(self.kind, key) for key in keys]

    def why_not_offered(self, view: View, queue: Queue, plan: Plan) -> str:
        if not self.fits(view.rules, queue, plan) or not view.empire.colonies:
            return super().why_not_offered(view, queue, plan)
        if plan.what in view.empire.studies:
            return "You know it already."
        hand = ", ".join(view.rules.studies[key].name for key in hand_of(view.empire)) or "nothing"
        return f"{self.name(view, plan)} is not on offer. Your hand holds {hand}."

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
        picked = current_pick(slot.view.empire)
        if picked not in (None, slot.plan.what) and slot.plan.what in slot.view.empire.deck.hand:
            return f"You have picked {studies[str(picked)].name}. Cancel it to pick another."
        return super().obstacle(slot)

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        key, empire = str(slot.plan.what), draft.empire
        if key in hand_of(empire):
            empire = replace(empire, deck=after_picking(empire.deck, key))
        draft.empire = with_discovery(empire, key)
