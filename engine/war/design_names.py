"""A suggested name follows the class of hull that the player gives the design."""

from engine.research.designer import Stat
from engine.research.suggested_designs import design_for_role, name_for_role, taken_names
from engine.rules.fleets import Ability, Design
from engine.rules.research import DesignPattern
from engine.view.own import View
from engine.war.hulls import hull_class


def fitting_name(view: View, target: str, suggested: Design, design: Design) -> str:
    """Returns the suggested name, with the nearest role in it once the design is another class of hull."""
    war, hull = view.rules.war, hull_class(view.rules.war, design)
    if hull is hull_class(war, suggested):
        return suggested.name

    def distance(role: DesignPattern) -> tuple[bool, bool, int, int]:
        usual = design_for_role(view, role, design.level)
        lacks_ability = bool(set(usual.abilities) - {Ability.ATMOSPHERIC, *design.abilities})
        stats = sum(abs(stat.of(usual) - stat.of(design)) for stat in Stat)
        return hull_class(war, usual) is not hull, lacks_ability, abs(role.cost - design.price), stats

    name = name_for_role(suggested.name.split()[0], min(view.rules.roles.values(), key=distance))
    return suggested.name if name.casefold() in taken_names(view, target) else name


def has_given_name(view: View, design: Design) -> bool:
    """Returns whether the design's name is one that the game gives, and not the player's own."""
    rules, (word, _, rest) = view.rules, design.name.partition(" ")
    words = rules.doctrines[rules.races[view.empire.race].doctrine].names
    classics = {each.name.split()[0] for each in rules.designs.values() if each.race}
    return (word in words or word in classics) and any(rest == role.name for role in rules.roles.values())
