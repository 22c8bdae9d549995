"""The order that shapes a design."""

from engine.base.errors import BadData, Refused
from engine.base.field_types import NAME, Key
from engine.base.records import Frozen, replace
from engine.orders.order import Order
from engine.research.designer import costed, design_problem
from engine.research.suggested_designs import level_of, planned, shapeable, taken_names
from engine.research.tech_levels import DESIGN_WORKS
from engine.rules.economy import CREDITS
from engine.rules.fleets import Design
from engine.state.game import GameState
from engine.view.own import View, view_of


def name_fault(view: View, target: str, name: str) -> str | None:
    try:
        tidy = NAME.read(name, {})
    except BadData as error:
        return f"That name will not do: {error}."
    if name != name.strip():
        return "That name has stray spaces."
    return "Another of your designs has that name." if tidy.casefold() in taken_names(view, target) else None


def _credits_of(goods: Frozen[str, int]) -> Frozen[str, int]:
    return Frozen({CREDITS: goods.get(CREDITS, 0)})


class ShapeDesign(Order, frozen=True):
    """Changes a design. `target` is the key of one never built, or "advance" or "variant" for the next."""

    target: Key
    design: Design

    def refusal(self, view: View) -> str | None:
        if self.target not in shapeable(view):
            return "Only a design of your own that has not been built or queued can be shaped."
        if self.design.level != (level := level_of(view, self.target)):
            return f"That design is of Tech Level {level}."
        design, was = self.design, planned(view, self.target)
        if (design.cost, design.upkeep) == (was.cost, was.upkeep):
            # A rule file may reprice a race's design and leave its goods, which is no fault of the player's.
            design = replace(design, cost=_credits_of(was.cost), upkeep=_credits_of(was.upkeep))
        return design_problem(view.rules, design) or name_fault(view, self.target, design.name)

    def apply(self, game: GameState, seat: int) -> GameState:
        view = view_of(game, seat)
        if reason := self.refusal(view):
            raise Refused(reason)
        design = costed(view.rules, self.design, self.design.price)
        design = replace(design, name=NAME.read(design.name, {}), about="", race=None, seat=seat)
        if self.target in DESIGN_WORKS:
            blueprints = view.empire.blueprints.having(self.target, design)
            return game.with_empire(replace(view.empire, blueprints=blueprints))
        return replace(game, designs=game.designs.having(self.target, design))
