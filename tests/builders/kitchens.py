"""Foods, and homes whose kitchens have found them."""

from engine.base.records import replace
from engine.rules.kitchens import FoodKind, Form
from engine.state.food import ATTRIBUTES, Biota, Dish, Find, Food, Kitchen, Survey, Variant
from tests.builders.states import PLAINS, fresh, grid, home, with_colony, with_plenty, with_site

MIDDLING = dict.fromkeys(ATTRIBUTES, 500) | {"toxicity": 1}
KINDS = list(FoodKind)


def food(
    number=0,
    reserves=500,
    stealth=1,
    extraction=1,
    terrain=None,
    season=None,
    parent=None,
    kind=None,
    **attributes,
):
    variant = Variant(Form.COOKED, f"Food {number}", **MIDDLING | attributes)
    return Food(
        number, kind or KINDS[number % 4], reserves, stealth, extraction, (variant,), terrain, season, parent
    )


def kitchen(*foods, larder=40, wild=(), **settings):
    """The home, with these foods found, and `wild` ones not yet."""
    finds = tuple(Find(0, each, each.reserves * 100, larder * 100) for each in foods)
    game = with_site(with_plenty(fresh()), terrain=grid(PLAINS, **{"3": [0]}), plots=grid(".", E=[21]))
    game = replace(game, biotas=(Biota(0, 0, 1, 1, 2, tuple(wild)),))
    return with_colony(game, kitchen=Kitchen(surveys=(Survey(0, 1, 1, 2),), finds=finds, **settings))


STEW = Dish(0, 0, Form.COOKED, "stew", "grill")
SALAD = Dish(0, 0, Form.RAW, "salad", "toss")


def variant(form, name, nutrients):
    """Small, sturdy, harmless and made to be tossed, so that a salad loses nothing."""
    return Variant(form, name, 100, 500, 1, 1, nutrients, 150, 500, 500)


def with_plums_and_eels(wild=100, **changes):
    planet = home(fresh()).sites[0].planet
    plums = variant(Form.RAW, "Ashplum", 1000), variant(Form.COOKED, "Baked Ashplum", 400)
    plum = Food(0, FoodKind.FRUIT, 100, 1, 750, plums)
    eel = Food(1, FoodKind.FISH, 100, 1, 1, (variant(Form.RAW, "Mudeel", 300),))
    finds = Find(planet, plum, wild * 100, 1000), Find(planet, eel, 10_000, 2000)
    kitchen = Kitchen(surveys=(Survey(planet, 3, 4, 2),), finds=finds)
    return with_colony(fresh(), kitchen=replace(kitchen, **changes))


def home_kitchen(player):
    return player.empire.colonies[0].kitchen
