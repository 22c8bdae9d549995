"""Morale: what hunger takes, and what a quiet year gives back."""

from engine.base.records import replace
from engine.colonies.output import in_good_order
from engine.economy.growth import ends_year
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.news import Disorder
from engine.view.own import View


def lose_morale(rules: Rules, draft: Draft, system: int) -> None:
    """Takes Morale from a colony that went hungry or was raided, but never its last point."""
    colony = draft.colonies[system]
    lost = min(rules.colonies.dismay, max(0, colony.morale - 1))
    set_morale(rules, draft, replace(colony, troubled=True), colony.morale - lost)


def set_morale(rules: Rules, draft: Draft, colony: Colony, morale: int) -> None:
    """Gives the colony this Morale, and reports it if that ends its good order."""
    after = replace(colony, morale=morale)
    draft.set_colony(after)
    if in_good_order(rules, colony) and not in_good_order(rules, after):
        draft.report(Disorder(colony.system, morale))


def close_year(view: View) -> Empire:
    """Raises the Morale of colonies that were fed and unraided all year, and of any that is at 0."""
    if not ends_year(view):
        return view.empire

    def closed(colony: Colony) -> Colony:
        quiet = 0 if colony.troubled else view.rules.colonies.quiet_morale
        gain = quiet + view.at(colony).bonus("morale")
        morale = max(1, min(colony.census, colony.morale + gain))
        return replace(colony, morale=morale, troubled=False, plenty=0)

    return replace(view.empire, colonies=tuple(map(closed, view.empire.colonies)))
