"""Whole empires, under arbitrary rules, from a seed."""

import random
from decimal import Decimal

from engine.base.amounts import added
from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.colonies.sliders import spread
from engine.orders.projects import AddProject
from engine.projects.queue_listings import plans_on_offer
from engine.rules.loading import changed_rules
from engine.state.colony import Built, Site
from engine.state.fleet import Fleet, Readiness, Squad
from tests.builders.states import PLAINS, blockaded, charted, empire, fresh, give, settled, view, with_empire

GOODS = ["credits", "food", "energy", "smithore", "crystite", "gas"]


def random_rules(dice):
    def bundle(most, goods=GOODS):
        return {
            good: Decimal(dice.randint(1, most * 100)) / 100
            for good in dice.sample(goods, dice.randint(1, 3))
        }

    return changed_rules(
        {
            "colonies": {"rates": dice.choice(["exact", "classic"]), "year": dice.randint(3, 12)},
            "lean": {"first_year": 1},
            "resources": {
                "gas": {"name": "Gas", "spoils": dice.randint(0, 100), "sheltered": dice.randint(0, 9)},
                "slag": {
                    "name": "Slag",
                    "held_by": "colony",
                    **dice.choice([{"converts": 7}, {"spoils": 30}]),
                },
            },
            "regions": {
                "commerce": {"needs": bundle(1)},
                "refinery": {
                    "name": "Refinery",
                    "makes": dice.choice([*GOODS, "slag"]),
                    "amount": 9,
                    "needs": bundle(2),
                },
            },
            "buildings": {
                "refinery": {
                    "name": "Refinery",
                    "cost": bundle(30, [*GOODS, "slag", "industry"]),
                    "upkeep": bundle(4),
                    "effects": {"runs": {"refinery": 1}, "gives": bundle(3, ["gas", "slag", "industry"])},
                }
            },
            "designs": {"icarus": {"upkeep": bundle(3), "cost": bundle(9)}},
            "races": {"moth": {"name": "Moth", "diet": bundle(2)}},
        }
    )


def random_empire(seed, modded=True):
    """Rich or broke, with buildings, fleets, queues and blockades."""
    dice = random.Random(seed)
    game = charted(fresh(seed % 3))
    if modded:
        game = replace(game, rules=random_rules(dice))
    rules = game.rules
    for system in range(1, dice.randint(1, 6)):
        people = Frozen(
            {race: dice.randint(1, 4) for race in sorted(rules.races) if dice.random() < 0.7} or {"human": 1}
        )
        plots = "".join(dice.choice("FES" + "." * 20) if square != 22 else "." for square in range(45))
        planetside = [key for key, building in rules.buildings.items() if building.queue == "planet"]
        game = settled(
            game,
            system,
            people=people,
            morale=dice.randint(1, sum(people.values())),
            productivity=dice.randint(0, 2),
            shares=Frozen(spread(100, {region: dice.randint(0, 9) for region in rules.sliders})),
            sites=(Site(0, PLAINS, plots),),
            buildings=tuple(
                Built(key, 0) for key in planetside if dice.random() < (0.6 if key == "refinery" else 0.2)
            ),
        )
    fleets = [
        Fleet(
            10 + n,
            dice.randrange(40),
            (Squad("icarus", dice.randint(1, 20)),),
            readiness=dice.choice(list(Readiness)),
        )
        for n in range(dice.randint(0, 4))
    ]
    shared = [good for good, kind in rules.resources.items() if kind.held_by == "empire"]
    stock = added({}, {good: dice.randint(0, dice.choice([0, 300, 5000, 50_000, 10**11])) for good in shared})
    game = with_empire(game, stock=stock, fleets=(*empire(game).fleets, *fleets), next_id=20)
    for _ in range(dice.randint(0, 12)):
        queue = dice.choice([queue for queue, _ in empire(game).queues()])
        try:
            game = give(game, AddProject(queue, dice.choice(plans_on_offer(view(game), queue))))
        except Refused:
            continue
    return blockaded(game, *(colony.system for colony in empire(game).colonies if dice.random() < 0.2))
