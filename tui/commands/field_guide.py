"""One planet's foods, as text to read and as a table for scripts."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass

import click

from engine.food.describing import colour, describe
from engine.food.words import band
from engine.rules.model import Rules
from engine.state.food import ATTRIBUTES, Biota, Food, Variant
from engine.surface.grid import terrains_by_letter
from tui.commands.columns import folded
from tui.system import native
from tui.text.safe_text import padded

WIDEST = 100
# What the measures are called, and their steps.
BARS, DIGITS = ("Bars", "▁▂▃▄▅▆▇█"), ("Digits, out of 8", "12345678")
MARGIN = " " * 12


@dataclass(frozen=True)
class FieldGuide:
    rules: Rules
    seed: int
    kind: str
    biota: Biota

    def table(self) -> dict[str, object]:
        biota = self.biota
        return {
            "type": self.kind,
            "wildlife": biota.wildlife,
            "plantlife": biota.plantlife,
            "seasons": biota.seasons,
            "foods": [self._food_table(food) for food in self._children(None)],
        }

    def lines(self) -> Iterator[str]:
        biota, foods = self.biota, self._children(None)
        width = max(40, min(WIDEST, shutil.get_terminal_size().columns))
        title = f"{self.rules.planet_types[self.kind].name} planet {biota.system + 1}, seed {self.seed}"
        yield click.style(padded(f"══ {title} ", width, "═"), bold=True)
        yield (
            f"{len(foods)} foods · wildlife {biota.wildlife} · plant life {biota.plantlife}"
            f" · {biota.seasons} seasons"
        )
        measures, steps = BARS if native.speaks_utf8() else DIGITS
        yield from folded(f"{measures}: {', '.join(ATTRIBUTES)}", width)
        for food in foods:
            yield ""
            yield click.style(f"── {food.name} · {food.kind} ".ljust(width, "─"), bold=True)
            for each in (food, *self._children(food.number)):
                yield from self._entry(each, width, steps)

    def _children(self, parent: int | None) -> list[Food]:
        return [food for food in self.biota.foods if food.parent == parent]

    def _terrain(self, food: Food) -> str | None:
        return terrains_by_letter(self.rules)[food.terrain].name if food.terrain else None

    def _entry(self, food: Food, width: int, steps: str) -> Iterator[str]:
        def wrapped(text: str) -> list[str]:
            return [MARGIN + line for line in folded(text, width - len(MARGIN))]

        season = "all year" if food.season is None else f"season {food.season + 1}"
        home = (
            f"{self._terrain(food) or 'Anywhere'}, {season} · reserves {food.reserves}"
            f" · stealth {food.stealth} · extraction {food.extraction}"
        )
        for variant in food.variants:
            bars = "".join(band(steps, getattr(variant, name)) for name in ATTRIBUTES)
            name = variant.name.ljust(width - len(MARGIN) - len(bars))
            yield f"  {variant.form:<10}{click.style(name, fg='cyan')}{bars}"
            yield from wrapped(describe(food, variant))
            if variant is food.variants[0]:
                yield from (click.style(line, dim=True) for line in wrapped(home))

    def _food_table(self, food: Food) -> dict[str, object]:
        wild, *others = (_variant_table(food, variant) for variant in food.variants)
        return {
            **wild,
            "kind": food.kind,
            "terrain": self._terrain(food),
            "season": None if food.season is None else food.season + 1,
            "reserves": food.reserves,
            "stealth": food.stealth,
            "extraction": food.extraction,
            "variants": [*others, *map(self._food_table, self._children(food.number))],
        }


def _variant_table(food: Food, variant: Variant) -> dict[str, object]:
    return {
        "name": variant.name,
        "description": describe(food, variant),
        "form": variant.form,
        "colour": colour(variant),
        **{name: getattr(variant, name) for name in ATTRIBUTES},
    }
