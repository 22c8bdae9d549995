"""The entries for the recipes and methods that the rules list."""

from collections.abc import Iterator

from tui.encyclopedia.entry import Entry, Section, link
from tui.encyclopedia.formatting import Formatter, body, facts


def recipes(formatter: Formatter) -> Iterator[Entry]:
    for key, recipe in formatter.rules.recipes.items():
        forms = " or ".join(", ".join(recipe.forms).rsplit(", ", 1))
        about = f"Takes {forms} food of size {recipe.smallest} to {recipe.largest}."
        rows = facts(
            (link("Stamina", "stamina"), f"{recipe.stamina}% of the usual"),
            (link("Happiness", "menus"), f"{recipe.happiness}%"),
            (link("Rations", "rations"), f"{recipe.rations}%"),
        )
        yield Entry(
            f"recipes.{key}", Section.KITCHENS, recipe.name, "Recipe", body(about, rows), ("menus", "foods")
        )


def methods(formatter: Formatter) -> Iterator[Entry]:
    for key, method in formatter.rules.methods.items():
        rows = facts(
            ("At worst", f"a food of quite another texture gives {formatter.rules.kitchens.worst_fit}%"),
            ("Toxicity", f"falls to {method.toxicity}%" * (method.toxicity < 100)),
            ("Unlocked by", formatter.link("studies", method.study) if method.study else ""),
        )
        text = body(f"Best for food with a texture near {method.texture}.", rows)
        yield Entry(f"methods.{key}", Section.KITCHENS, method.name, "Method", text, ("menus", "foods"))
