"""A planet's native foods, the same whenever and by whomever it is surveyed."""

from collections.abc import Iterator

from engine.base.dice import Dice, Rolls
from engine.food.words import WILD, Keys, band, words
from engine.rules.foods import Life
from engine.rules.kitchens import BEST, FoodKind, Form
from engine.rules.model import Rules
from engine.state.food import ATTRIBUTES, Biota, Food, Variant
from engine.surface.grid import STORE


def survey_life(rules: Rules, seed: int, system: int, planet: int, kind: str, terrain: str) -> Biota:
    """Returns a planet's foods. They are numbered from 0, and their rare variants follow them."""
    rolls, life = Dice(seed).rolls("life", system, planet), rules.planet_types[kind].life
    wildlife, plantlife = (rolls.between(each.fewest, each.most) for each in (life.wildlife, life.plantlife))
    seasons = rolls.between(rules.foods.fewest_seasons, rules.foods.most_seasons)
    nature = _Nature(rules, rolls, terrain.replace(terrain[STORE], ""), seasons)
    count = rules.foods.base + wildlife + plantlife
    foods: list[Food] = []
    rare: list[Food] = []
    for number in range(count):
        food_kind = nature.kind(life, wildlife)
        variants = list(nature.variants(food_kind))
        if variants[-1].form is Form.RARE:
            rare.append(nature.food(count + len(rare), food_kind, [variants.pop()], number))
        foods.append(nature.food(number, food_kind, variants))
    return Biota(system, planet, wildlife, plantlife, seasons, (*foods, *rare))


class _Nature:
    """One planet's rolls, and the names and words that it has used up."""

    def __init__(self, rules: Rules, rolls: Rolls, land: str, seasons: int) -> None:
        self.rules, self.rolls, self.land, self.seasons = rules.foods, rolls, land, seasons
        self.words = words()
        self.stems: set[str] = set()
        self.decks: dict[tuple[str, ...], list[int]] = {}

    def kind(self, life: Life, wildlife: int) -> FoodKind:
        rules, chance = self.rules, self.rolls.chance
        if chance(max(rules.least_animal, rules.animal_per_wildlife * wildlife) + life.animal):
            return FoodKind.FISH if chance(rules.fish + life.fish) else FoodKind.MEAT
        return FoodKind.FRUIT if chance(rules.fruit + life.fruit) else FoodKind.VEGETABLE

    def food(self, number: int, kind: FoodKind, variants: list[Variant], parent: int | None = None) -> Food:
        rolls = self.rolls
        terrain = rolls.pick(self.land) if self.land and rolls.chance(self.rules.home_terrain) else None
        season = rolls.below(self.seasons) if rolls.chance(self.rules.home_season) else None
        reserves, stealth, extraction = (rolls.die(BEST) for _ in range(3))
        return Food(number, kind, reserves, stealth, extraction, tuple(variants), terrain, season, parent)

    def variants(self, kind: FoodKind) -> Iterator[Variant]:
        """Yields a food's variants in the order of the forms, so raw comes first and rare last."""
        stem, lists = self._stem(), self.words
        wild = self._deal(len(lists.shapes_of(kind, Form.RAW)), "shape", kind, Form.RAW)
        colour = self._deal(len(lists.colours), "colour")
        yield self._variant(kind, Form.RAW, 0, stem, wild, colour)
        for form in Form:
            odds = self.rules.variants.get(form)
            if form is Form.RAW or not odds or not self.rolls.chance(odds.chance):
                continue
            # Cutting a food keeps its colour; heat, steeping and rarity change it.
            changed = colour if form is Form.PREPARED else self.rolls.below(len(lists.colours))
            if form is Form.RARE:
                name, shape = f"{self.rolls.pick(lists.epithets)} {stem}", wild
            else:
                name, shape = stem, self._deal(len(lists.shapes_of(kind, form)), "shape", kind, form)
            yield self._variant(kind, form, odds.lift, name, shape, changed)

    def _stem(self) -> str:
        pick, lists = self.rolls.pick, self.words
        while (stem := pick(lists.onsets) + pick(lists.middles) + pick(lists.endings)) in self.stems:
            pass
        self.stems.add(stem)
        return stem

    def _deal(self, size: int, *deck: str) -> int:
        """Returns a key that comes up again on this planet only once all the others have."""
        left = self.decks[deck] = self.decks.get(deck) or list(range(size))
        return left.pop(self.rolls.below(len(left)))

    def _attributes(self, lift: int) -> dict[str, int]:
        below, half = self.rolls.below, BEST // 2
        if self.rules.two_rolls:
            rolled = {name: 2 + below(half) + below(half) for name in ATTRIBUTES}
        else:
            rolled = {name: 1 + below(BEST) for name in ATTRIBUTES}
        for name, best in (("nutrients", BEST), ("looks", BEST), ("toxicity", 1)):
            rolled[name] += (best - rolled[name]) * lift // 100
        return rolled

    def _variant(self, kind: FoodKind, form: Form, lift: int, stem: str, shape: int, colour: int) -> Variant:
        rolls, lists, values = self.rolls, self.words, self._attributes(lift)
        phrases = lists.phrases(kind, form)
        trait = self._striking(values)
        featured = not trait and rolls.chance(self.rules.featured)
        keys = Keys(
            colour=colour,
            look=rolls.below(len(band(phrases.looks, values["looks"]))),
            shape=shape,
            pattern=rolls.below(len(lists.patterns)),
            habit=self._deal(len(phrases.habits), "habit", kind if form in WILD else form),
            shade=rolls.die(len(lists.colours[colour].shades)) if rolls.chance(self.rules.shade) else 0,
            size=rolls.die(len(band(lists.sizes, values["size"]))) if rolls.chance(self.rules.sized) else 0,
            feature=rolls.die(len(phrases.features)) if featured else 0,
            trait=trait,
            remark=rolls.die(len(lists.traits[trait - 1].remarks)) if trait else 0,
        )
        body = lists.shapes_of(kind, form)[shape]
        name = f"{stem} {body.tag}".title()
        return Variant(form, name, **values, picture=rolls.die(BEST), tint=rolls.die(BEST), words=tuple(keys))

    def _striking(self, values: dict[str, int]) -> int:
        """Returns the key of one trait, drawn at random, if the food has it; otherwise 0."""
        key = self.rolls.die(len(self.words.traits))
        attribute, high, _ = self.words.traits[key - 1]
        return key if (BEST - values[attribute] if high else values[attribute]) <= self.rules.striking else 0
