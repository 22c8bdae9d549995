"""Some effects change a rule. A colony plays by the campaign's rules, as such effects amend them."""

from collections.abc import Mapping
from functools import lru_cache

from engine.base.records import Frozen, replace
from engine.rules.commons import CommonsRules
from engine.rules.economy import CRYSTITE, ENERGY, FOOD, SMITHORE
from engine.rules.kitchens import BEST, MOST_DISHES, KitchenRules
from engine.rules.model import Rules
from engine.rules.surface import STORE_LETTER, SurfaceRules, Terrain

# The sum of each effect that amends the rules, with its terrain or resource if it is a table.
Amendments = Frozen[tuple[str, str | None], int]

_GOOD_OF = {"farms": FOOD, "collects": ENERGY, "mines": SMITHORE}


@lru_cache(maxsize=256)
def amended(rules: Rules, sums: Amendments) -> Rules:
    def of(effect: str, key: str | None = None) -> int:
        return sums.get((effect, key), 0)

    inputs = {good: 100 + of("inputs", good) for good in rules.resources}
    regions = {
        key: replace(region, needs=_scaled(region.needs, inputs)) if region.slider else region
        for key, region in rules.regions.items()
    }
    outfits = {
        good: replace(outfit, needs=_scaled(outfit.needs, dict.fromkeys(inputs, 100 - of("unpowered", good))))
        for good, outfit in rules.outfits.items()
    }
    return replace(
        rules,
        regions=Frozen(regions),
        outfits=Frozen(outfits),
        terrains=Frozen({key: _terrain(rules, key, sums) for key in rules.terrains}),
        surface=_surface(rules.surface, of("diagonals"), of("crowding"), of("solitude"), of("learning")),
        auctions=replace(rules.auctions, chance=min(100, rules.auctions.chance + of("auctions"))),
        away=replace(rules.away, away_from_home=min(100, rules.away.away_from_home + of("hothouses"))),
        kitchens=_kitchens(rules.kitchens, of("dishes"), of("helpings"), of("leftovers"), of("tonics")),
        commons=_commons(rules.commons, of("rationing"), of("feasting")),
    ).without_designs


def _scaled(needs: Mapping[str, int], percents: Mapping[str, int]) -> Frozen[str, int]:
    return Frozen({good: amount * max(0, percents[good]) // 100 for good, amount in needs.items()})


def _terrain(rules: Rules, key: str, sums: Amendments) -> Terrain:
    terrain = rules.terrains[key]
    yields = dict(terrain.yields)
    for effect, good in _GOOD_OF.items() if terrain.letter != STORE_LETTER else ():
        if (more := sums.get((effect, key))) and good in rules.outfits:
            yields[good] = yields.get(good, 0) + more
            if good == SMITHORE:
                yields.setdefault(CRYSTITE, 0)
    return replace(terrain, yields=Frozen(yields), beside=terrain.beside + sums.get(("beside", key), 0))


def _surface(
    surface: SurfaceRules, diagonals: int, crowding: int, solitude: int, learning: int
) -> SurfaceRules:
    return replace(
        surface,
        diagonals=surface.diagonals or bool(diagonals),
        scale_neighbours=surface.scale_neighbours + crowding,
        lone_bonus=surface.lone_bonus + solitude,
        learning_group=max(1, surface.learning_group - learning),
    )


def _kitchens(rules: KitchenRules, dishes: int, helpings: int, leftovers: int, tonics: int) -> KitchenRules:
    served = min(MOST_DISHES, rules.dishes + dishes)
    if tonics:
        rules = replace(rules, safe=BEST, least_buff=100, buff=min(100, rules.buff + tonics))
    return replace(
        rules,
        dishes=served,
        portion=rules.portion * (100 + helpings) // 100,
        meal=min(100, rules.meal * (100 + helpings) // 100),
        # A good menu reaches these limits already, so they rise with what it can give.
        most_meal=min(100, rules.most_meal * served * (100 + helpings) // (100 * rules.dishes)),
        most_stamina=min(100, rules.most_stamina * served // rules.dishes + tonics),
        leftovers=min(100, rules.leftovers + leftovers),
    )


def _commons(rules: CommonsRules, rationing: int, feasting: int) -> CommonsRules:
    short, borne = rules.short, max(0, 100 - rationing)
    return CommonsRules(
        replace(short, output=short.output * borne // 100, morale=short.morale * borne // 100),
        replace(rules.feast, output=rules.feast.output + feasting),
    )
