"""Seeded, aimless play, to carry properties through many kinds of state."""

import random
from contextlib import suppress

from engine.base.errors import Refused
from engine.base.records import Frozen
from engine.campaign import Campaign
from engine.deals.catalogue import ITEM_RULES
from engine.food.suggested_menus import suggest_menu
from engine.orders import (
    colonies,
    council,
    deals,
    designs,
    diplomacy,
    fleets,
    gathering,
    governors,
    kitchens,
    makeups,
    plots,
    politics,
    projects,
    shortages,
    sliders,
    store,
    war,
)
from engine.orders.dilemmas import AnswerDilemma
from engine.orders.ending import EndCampaign
from engine.orders.many_fleets import Command, CommandFleets
from engine.orders.many_queues import AddProjects
from engine.orders.market_day import SealOrder
from engine.orders.peace import FreeTributary, Rise
from engine.orders.secrets import AnswerSecret, Dig
from engine.orders.warnings import AnswerWarning, Warn
from engine.projects.queue_listings import plans_on_offer
from engine.research.designer import fitted, toggled
from engine.research.suggested_designs import planned, shapeable
from engine.rules.commons import Commons
from engine.rules.fleets import Ability
from engine.rules.kitchens import FoodKind
from engine.rules.minds import Layer
from engine.rules.war import Stance
from engine.state.council import Vote
from engine.state.deals import Item
from engine.state.fleet import Target
from engine.state.food import Focus, Policy, Service
from engine.state.market import StandingOrder
from engine.state.market_day import SealedOrder, Side
from engine.state.relations import Bargain, Treaty
from engine.turn.phases import end_turn
from engine.units.squads import berths
from engine.view.own import view_of
from tests.builders.states import fresh


def any_order(view, dice):
    """An order that may or may not be allowed."""
    empire, rules = view.empire, view.rules
    colony = dice.choice(empire.colonies)
    plot = (colony.system, dice.choice(colony.sites).planet, dice.randrange(45))
    system = dice.choice(list(view.chart.systems))
    fleet = dice.choice([fleet.id for fleet in empire.fleets] or [0])
    project = dice.choice([project.id for _, queue in empire.queues() for project in queue] or [0])
    queue = dice.choice([queue for queue, _ in empire.queues()])
    ware = dice.choice(list(rules.wares))
    on_offer = plans_on_offer(view, queue)
    return dice.choice(
        [
            sliders.SetShare(colony.system, dice.choice(rules.sliders), dice.randrange(101)),
            sliders.LockShare(colony.system, dice.choice(rules.sliders), dice.random() < 0.3),
            *(projects.AddProject(queue, dice.choice(on_offer)) for _ in range(3) if on_offer),
            *(AddProjects((colony.system,), plan) for plan in on_offer[:1]),
            projects.MoveProject(project, dice.randrange(3)),
            projects.SendProject(project, queue, abandon_work=True),
            projects.PauseProject(project, dice.random() < 0.5),
            projects.RepeatProject(project),
            projects.SetCount(project, dice.randint(1, 5)),
            projects.CancelProject(project),
            sliders.SetShares((colony.system,), dice.choice(list(rules.presets.values())).weights),
            colonies.MoveColony(colony.system, 0),
            colonies.SetHeir(colony.system, system),
            colonies.SetCommons((colony.system,), dice.choice(list(Commons))),
            colonies.SwitchBuilding(
                colony.system, dice.choice(list(rules.buildings)), off=dice.random() < 0.5
            ),
            colonies.Demolish(colony.system, dice.choice(list(rules.buildings)), colony.sites[0].planet),
            fleets.Mothball(fleet),
            fleets.Wake(fleet),
            plots.SellMule(*plot),
            plots.Bid(colony.system, dice.randrange(2000)),
            store.Buy(ware, dice.randint(1, 9)),
            store.Sell(ware, dice.randint(1, 9)),
            store.SetStandingOrder(
                ware, StandingOrder(**{dice.choice(["buy_below", "sell_above"]): dice.randrange(4000)})
            ),
            SealOrder(
                ware, SealedOrder(dice.choice(list(Side)), dice.randrange(30), dice.randint(1, 2_000_000))
            ),
            kitchen_order(view, dice),
            governors.Govern(frozenset([dice.choice(list(Layer))]), (colony.system,), dice.random() < 0.7),
            governors.SetBudget(dice.randrange(101)),
            plots.ClaimPlot(*plot),
            plots.PlaceMule(*plot, dice.choice(list(rules.outfits))),
            plots.Assay(*plot),
            Dig(*plot),
            AnswerSecret(system, "refit"),
            *(
                AnswerSecret(k.system, dice.choice(list(rules.secrets[k.kind].choices)))
                for k in view.empire.secrets
            ),
            _dilemma_order(view, dice),
            plots.SwapMules(*plot, dice.randrange(45)),
            fleets.Explore(fleet),
            fleets.Patrol(fleet, system),
            fleets.ReturnForRepair(fleet),
            fleets.MoveFleet(fleet, system),
            fleets.Colonise(fleet, system),
            fleets.Trade(fleet, system),
            fleets.SplitFleet(fleet, Frozen(icarus=1)),
            fleets.MergeFleets(fleet, dice.choice([fleet.id for fleet in empire.fleets] or [0])),
        ]
    )


def _dilemma_order(view, dice):
    case = view.empire.fortune.waiting
    answers = view.rules.dilemmas[case.dilemma].answers if case else ["wait"]
    return AnswerDilemma(dice.choice(list(answers)))


def give_some(campaign, dice, count=8):
    for _ in range(count if campaign.view.empire.colonies else 0):
        try:
            campaign.give(any_order(campaign.view, dice))
        except Refused:
            continue


def wander(seed, turns, game=None):
    """Yields the campaign once on each turn, with that turn's orders given."""
    dice, campaign = random.Random(seed), Campaign(game or fresh(seed % 7))
    for _ in range(turns):
        give_some(campaign, dice)
        yield campaign
        campaign.end_turn()


def fleet_order(view, dice):
    """Most of these suit their fleet, or few would ever be allowed."""
    empire, systems = view.empire, list(view.chart.systems)
    fleet, system = dice.choice(empire.fleets), dice.choice(systems)
    beside = dice.choice([other.id for other in empire.fleets if other.system == fleet.system])
    squad = dice.choice(fleet.squads)
    some = Frozen({squad.design: dice.randint(1, squad.count)})
    other = dice.choice(empire.fleets).id
    carrier = dice.choice([each for each in empire.fleets if berths(view.designs, each.squads)] or [fleet])
    seen = [sighting.system for sighting in empire.sightings]
    jumps = view.chart.jumps_from(fleet.system)
    foe = dice.choice(sorted([*view.foreign, *seen] or systems, key=lambda s: jumps.get(s, 99))[:4])
    return dice.choice(
        [
            fleets.Explore(fleet.id),
            fleets.Explore(fleet.id, dice.choice(list(view.chart.frontier) or systems)),
            fleets.Patrol(fleet.id, system),
            fleets.ReturnForRepair(fleet.id),
            fleets.KeepPatrolled(system, dice.random() < 0.5),
            fleets.SplitFleet(fleet.id, some),
            fleets.Transfer(fleet.id, beside, some),
            fleets.MergeFleets(fleet.id, beside),
            fleets.Trade(fleet.id, foe),
            fleets.Gather(fleet.id),
            gathering.JoinFleet(fleet.id, other),
            gathering.JoinFleets((fleet.id, beside), other),
            gathering.FillBerths(carrier.id),
            gathering.SetRallyPoint((empire.home,), *dice.choice([(system, None), (None, other), ()])),
            makeups.NameFleet(fleet.id, f"Fleet [{dice.randrange(1000)}]"),
            makeups.SetMakeup(fleet.id, Frozen({squad.design: squad.count + dice.randint(1, 3)})),
            makeups.Reinforce(next((each.id for each in empire.fleets if each.wanted), fleet.id)),
            CommandFleets((fleet.id, other), dice.choice(list(Command)), foe, stance=Stance.EVASIVE),
            war.InvadeInTurn(carrier.id, (foe, dice.choice([*view.foreign, foe]))),
            war.SetStance(fleet.id, dice.choice(list(Stance))),
            war.Attack(fleet.id, foe),
            *[war.Bombard(fleet.id, foe, dice.choice(list(Target))), war.Invade(fleet.id, foe)] * 3,
        ]
    )


def _items(view, dice):
    """Returns up to two items for the table, each with the fields that its kind needs."""
    values = {
        "resolution": dice.choice([*view.rules.resolutions, *(m.resolution for m in view.council.agenda)]),
        "vote": dice.choice(list(Vote)),
        "amount": 100 * dice.randint(1, 9),
        "good": dice.choice(list(view.rules.wares)),
        "turns": dice.randint(1, 4),
        "food": dice.choice(list(FoodKind)),
        "design": dice.choice(list(view.designs)),
        "system": dice.choice(list(view.chart.systems)),
        "treaty": dice.choice(list(Treaty)),
        "empire": dice.randrange(view.empires),
        "study": (*view.empire.studies, *view.rules.studies)[0],
    }
    kinds = dice.sample(list(ITEM_RULES.values()), dice.randrange(3))
    return tuple(Item(kind.kind, **{name: values[name] for name in kind.fields}) for kind in kinds)


def envoy_order(view, dice):
    seat, other = (
        view.empire.seat,
        dice.choice([known_empire.seat for known_empire in view.known_empires] or [0]),
    )
    natives = dice.choice([system for system, host in view.foreign.items() if host.seat is None] or [0])
    ware, treaty = dice.choice(list(view.rules.wares)), dice.choice(list(Treaty))
    bargain = Bargain(dice.choice([seat, other]), ware, dice.randint(1, 9), dice.randrange(500))
    return dice.choice(
        [
            *([diplomacy.DeclareWar(other), diplomacy.BreakTreaty(other, treaty)] * (dice.random() < 0.4)),
            dice.choice([Rise, FreeTributary])(other),
            *[diplomacy.Propose(other, treaty)] * 2,
            diplomacy.Answer(other, dice.random() < 0.7),
            Warn(other),
            AnswerWarning(other, dice.random() < 0.7, dice.random() < 0.3),
            *[diplomacy.Gift(other, dice.randint(1, 5))] * 3,
            deals.Haggle(other, bargain),
            deals.AnswerBargain(other, dice.random() < 0.7),
            deals.OfferDeal(other, _items(view, dice), _items(view, dice), dice.random() < 0.1),
            deals.AnswerDeal(other, dice.random() < 0.7),
            deals.EndContract(other),
            diplomacy.GiftToNatives(natives, dice.randint(1, 20)),
            diplomacy.InviteNatives(natives),
            diplomacy.PayToll(natives),
            dice.choice(
                [
                    politics.JoinCoalition(other),
                    politics.InviteToCoalition(),
                    politics.DeclineCoalition(),
                    politics.LeaveCoalition(),
                    politics.RallyCoalition(),
                    politics.Subsidise(other, dice.randint(0, 500)),
                    politics.AnswerCall(other, dice.random() < 0.7),
                    politics.SeekProtection(other),
                    politics.AnswerPlea(other, dice.random() < 0.7),
                ]
            ),
            _in_council(view, dice, other),
            war.Capitulate(),
            EndCampaign(),
            colonies.Rename(dice.choice(list(view.chart.systems)), f"Star {dice.randrange(1000)}"),
            shortages.BuyShortages(),
        ]
    )


def research_order(view, dice):
    target = dice.choice(shapeable(view))
    design = toggled(view.rules, planned(view, target), dice.choice(list(Ability)))
    return designs.ShapeDesign(target, fitted(view.rules, design, dice.randint(1, 12)))


def kitchen_order(view, dice):
    colony, service = dice.choice(view.empire.colonies), dice.choice(list(Service))
    return dice.choice(
        [
            kitchens.SetFocus(colony.system, dice.choice(list(Focus))),
            kitchens.SetMenu(colony.system, suggest_menu(view, view.at(colony), service), service),
            kitchens.SpareFood(colony.system, colony.sites[0].planet, dice.randrange(12)),
            kitchens.RunKitchen(colony.system, Policy(service)),
            kitchens.SellSurplus(colony.system),
            kitchens.SetPolicy(Policy(dice.choice([None, service]), dice.random() < 0.5)),
        ]
    )


def order_for(view, dice):
    """Of any kind at all, and not always allowed."""
    empire = view.empire
    makers = [research_order, *[envoy_order] * 6]
    makers += [kitchen_order, *[any_order] * 8] * bool(empire.colonies) + [fleet_order] * 5 * bool(
        empire.fleets
    )
    return dice.choice(makers)(view, dice)


def ordered(game, dice, count=10):
    """The game once every seat has tried some orders, and those that were allowed, each with its seat."""
    given = []
    for seat in range(len(game.empires)):
        for _ in range(count):
            order = order_for(view_of(game, seat), dice)
            with suppress(Refused):
                game = order.apply(game, seat)
                given.append((seat, order))
    return game, given


def melee(game, seed, turns):
    """Yields each turn's opening game, the orders that every seat gave, and the game with them given."""
    dice = random.Random(seed)
    for _ in range(turns):
        ready, given = ordered(game, dice)
        yield game, given, ready
        game = end_turn(ready)


def _in_council(view, dice, other):
    resolution, vote = dice.choice(list(view.rules.resolutions)), dice.choice(list(Vote))
    return dice.choice(
        [
            council.ProposeResolution(resolution, dice.choice([None, other])),
            council.StandForRuler(),
            council.CastVote(vote, resolution),
            *(council.CastVote(vote, motion.resolution, motion.candidate) for motion in view.council.agenda),
            council.DefyResolution(dice.choice([resolution, *(law.resolution for law in view.council.laws)])),
        ]
    )
