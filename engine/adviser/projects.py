"""Advice on what to put in a queue."""

from collections.abc import Iterator

from engine.adviser.advice import Advice, Topic, about, capitalised
from engine.adviser.colonies import repays
from engine.adviser.study import Study
from engine.ai.buildings import plan_buildings
from engine.ai.defences import plan_defences, plan_garrisons
from engine.ai.expansion import colony_sites, plan_convoys
from engine.ai.installations import plan_installations
from engine.ai.planning_context import GivenOrder
from engine.ai.queues import plan_patrols, plan_productivity
from engine.ai.research import plan_great_work, plan_research, studies_by_value
from engine.ai.shipbuilding import plan_shipbuilding
from engine.attention.concerns import ConcernKind
from engine.attention.places import Place
from engine.base.amounts import UNIT
from engine.base.figures import Figure
from engine.colonies.output import raw_of
from engine.economy.building_gains import appraise_offer, todays_prices, without_idle_goods, worth_of
from engine.economy.colony_sites import site_payback
from engine.economy.interests import Interests
from engine.explain.offers import idle_goods
from engine.orders.fleets import KeepPatrolled
from engine.orders.projects import AddProject
from engine.plots.payback import Payback
from engine.projects.catalogue import title
from engine.projects.queue_listings import find_queue, offer_of, queue_name
from engine.research.studies import what_it_does
from engine.rules.economy import BELT_MINE, RESEARCH
from engine.rules.fleets import CONVOY
from engine.rules.minds import Layer
from engine.rules.wording import effects_text, goods_text
from engine.state.projects import Plan, ProjectKind, Queue


def _is_withdrawn(study: Study, order: AddProject) -> bool:
    """Returns whether the player has just taken such a project out of a queue."""
    kept = {project.id for _, projects in study.view.empire.queues() for project in projects}
    had = (project for _, projects in study.opening.queues() for project in projects)
    like = order.plan.kind, order.plan.what
    return any(p.id not in kept and (p.plan.kind, p.plan.what) == like for p in had)


def _additions(study: Study, deeds: list[GivenOrder]) -> Iterator[tuple[AddProject, str]]:
    """Yields the first project for each system, which rests on no other, with the planner's reason."""
    seen = set[int | None]()
    for deed in deeds:
        order = deed.order
        if not isinstance(order, AddProject) or order.queue.system in seen or _is_withdrawn(study, order):
            continue
        if offer_of(study.view, order.queue, order.plan):
            seen.add(order.queue.system)
            yield order, deed.why.removeprefix(f"queued {_title(study, order)}, ")


def _title(study: Study, order: AddProject) -> str:
    return title(study.view, order.plan, order.count or 1)


def _cost(study: Study, order: AddProject) -> dict[str, int]:
    offer = offer_of(study.view, order.queue, order.plan)
    assert offer is not None
    return {good: amount // offer.count * (order.count or 1) for good, amount in offer.cost.items()}


def _price(study: Study, order: AddProject) -> int:
    return worth_of(_cost(study, order), todays_prices(study.view))


def _queued(study: Study, topic: Topic, kind: str, order: AddProject, reason: str, worth: int) -> Advice:
    queue, name = order.queue, _title(study, order)
    text = f"Queue {name}" + f" at {queue_name(study.view, queue)}" * (queue.system is not None)
    where = Place("Projects", queue.system, queue.planet)
    return Advice(topic, kind, text, reason, worth, where, (order,))


def _plainly(study: Study, order: AddProject, why: str) -> str:
    """Returns a planner's reason as a sentence, and then the cost."""
    sentence = capitalised(why.removeprefix("since ")) if why.startswith("since ") else f"It is wanted {why}"
    return f"{sentence}. It costs {goods_text(study.view.rules, _cost(study, order))}."


def buildings(study: Study) -> Iterator[Advice]:
    view, planners = study.view, study.view.rules.planners.queues
    found = [
        *_additions(study, study.deeds(Layer.QUEUES, plan_productivity, alternatives=True)),
        *_additions(study, study.deeds(Layer.QUEUES, plan_buildings)),
        *_additions(study, study.deeds(Layer.QUEUES, plan_installations)),
    ]
    prices = todays_prices(view)
    for order, why in found:
        colony, kind, price = find_queue(view, order.queue)[0], order.plan.kind, _price(study, order)
        assert colony is not None
        level = appraise_offer(view, order.queue, order.plan)
        if kind is ProjectKind.PRODUCTIVITY:
            raw = raw_of(view.at(colony))
            worth = study.yearly(raw * UNIT * planners.output_worth // 100, price)
            reason = (
                f"Its Census is {colony.census}, and its Productivity only {colony.productivity}. "
                f"One more point adds {raw} to its Output, for {about(price)} credits."
            )
        elif kind is ProjectKind.PROPAGANDA:
            worth = study.scale.season * study.scale.turn(colony.system)
            reason = f"Its Morale is {colony.morale} of {colony.census}. {_plainly(study, order, why)}"
        elif level and view.rules.buildings[level.building].is_appraised:
            level = without_idle_goods(level, idle_goods(study.now.forecast, colony.system))
            payback = Payback(level.gain(prices), level.outlay(prices))
            worth, reason = study.repaid(payback), f"It would gain {repays(payback)}."
        else:
            # It has no appraisal, so it counts as repaying in half the time that a planner allows.
            gain = price // view.rules.planners.buildings.repays
            worth, reason = study.yearly(2 * gain, price), _plainly(study, order, why)
            if kind is ProjectKind.OUTPOST:
                reason += f" Your plots make {about(study.scale.plot)} credits' worth a turn each."
            elif kind is ProjectKind.BELT_MINE:
                made = (
                    view.rules.regions[BELT_MINE].amount * view.at(colony).system.belts[order.plan.belt or 0]
                )
                reason += f" It would make {about(made)} a turn."
        yield _queued(study, Topic.BUILDING, kind.value, order, reason, worth)


def convoys(study: Study) -> Iterator[Advice]:
    view, sites = study.view, colony_sites(study.view)
    deeds = study.deeds(Layer.EXPANSION, plan_convoys)
    for order, _ in (found for deed in deeds for found in _additions(study, [deed])):
        cost = f"It costs {goods_text(view.rules, _cost(study, order))}."
        if order.plan.what != CONVOY:
            reason = f"{len(view.chart.unexplored_lanes)} lanes are unexplored, and may lead to free systems."
            worth = study.scale.convoy // (1 + len(sites))
            yield _queued(study, Topic.EXPANSION, "scouts", order, f"{reason} {cost}", worth)
            continue
        order = AddProject(order.queue, order.plan, 1)
        if sites:
            payback = site_payback(view, sites[0])
            reason = f"{study.name(sites[0])} is free. A colony there would gain {repays(payback)}."
        else:
            least = view.rules.planners.expansion.least_trade
            payback = Payback(Figure("Trade", least * UNIT), Figure("Cost", _price(study, order)))
            reason = f"A colony has no convoy trading at it, which would earn {least} credits a turn or more."
        yield _queued(study, Topic.EXPANSION, "convoy", order, reason, study.repaid(payback))


def research(study: Study) -> Iterator[Advice]:
    """Yields the next advance and the best card. Each counts as a turn of all that the empire makes."""
    view, turn = study.view, study.scale.turn()
    deeds = study.deeds(Layer.RESEARCH, plan_research)
    if study.concerns(ConcernKind.PICK) and (best := studies_by_value(study.context(Layer.RESEARCH))):
        deeds.append(GivenOrder(AddProject(Queue(), Plan(ProjectKind.STUDY, best[0][0]), 1)))
    deeds += study.deeds(Layer.RESEARCH, plan_great_work)
    made, interests = study.now.forecast.ledger[RESEARCH].made, Interests(view)
    for order, why in (found for deed in deeds for found in _additions(study, [deed])):
        key, cost = str(order.plan.what), _cost(study, order)
        rate = f"and you make {about(made)} a turn" if made else "so give Research some labour too"
        pace = f"It takes {about(cost.get(RESEARCH, 0))} research, {rate}."
        if order.plan.kind is ProjectKind.STUDY:
            weights = view.rules.studies[key].worth
            fact = interests.reading(max(weights, key=weights.__getitem__)).fact if weights else ""
            does = capitalised(what_it_does(view.rules, key)).removesuffix(".")
            reason = " ".join(filter(None, [f"{does}.", fact and f"{fact}.", pace]))
            worth = study.yearly(turn * interests.worth(key) // 100) // study.scale.year
            text = f"Research {view.rules.studies[key].name}"
            yield Advice(
                Topic.RESEARCH, "discovery", text, reason, worth, Place("Projects", what=key), (order,)
            )
        elif order.plan.kind is ProjectKind.ADVANCE:
            reason = f"An advance brings a new design, and counts toward the score. {pace}"
            yield _queued(
                study, Topic.RESEARCH, "advance", order, reason, study.yearly(turn) // study.scale.year
            )
        elif order.plan.kind is ProjectKind.GREAT_WORK:
            does = effects_text(view.rules, view.rules.great_works[key].effects).removesuffix(".")
            reason = f"{capitalised(does)}. Your savings would nearly pay its {goods_text(view.rules, cost)}."
            yield _queued(study, Topic.BUILDING, "great_work", order, reason, turn)
        else:
            yield _queued(study, Topic.RESEARCH, "variant", order, _plainly(study, order, why), turn // 2)


def forces(study: Study) -> Iterator[Advice]:
    """Yields ships and defences. They count at twice their cost under threat, and at far less in a calm."""
    view, scale = study.view, study.scale
    kinds = ConcernKind.MASSING, ConcernKind.BLOCKADE, ConcernKind.WARNING, ConcernKind.BRINK
    is_urgent = view.is_at_war or bool(study.concerns(*kinds, ConcernKind.REVOLT))
    for plan in (plan_garrisons, plan_defences, plan_shipbuilding) if view.relations or is_urgent else ():
        for order, why in _additions(study, study.deeds(Layer.WAR, plan)):
            if any(project.plan == order.plan for project in find_queue(view, order.queue)[1]):
                continue  # a second batch would read as advice that was not taken
            price, reason = _price(study, order), f"{_plainly(study, order, why)} {study.forces()}"
            worth = 2 * price if is_urgent else price // scale.season
            yield _queued(study, Topic.WAR, "forces", order, reason, worth)
    for deed in study.deeds(Layer.QUEUES, plan_patrols, alternatives=True):
        assert isinstance(deed.order, KeepPatrolled)
        system, chance = deed.order.system, view.rules.raids.chance
        reason = f"Short of a full patrol, there is a {chance}% chance of a raid, which blockades the colony."
        worth = scale.season * scale.turn(system) * chance // 100
        text = f"Keep {study.name(system)} patrolled"
        yield Advice(Topic.WAR, "patrol", text, reason, worth, Place("System", system), (deed.order,))
