"""What is at stake in each item of news."""

from engine.attention.council import council_worth
from engine.attention.politics import politics_worth
from engine.attention.stakes import Scale, Stake, Weight
from engine.base.amounts import FULL, UNIT
from engine.rules.minds import Layer
from engine.state import deals, fleet_news, food, hostility, market, news, peace, relations, victory, war
from engine.state.beacon import BeaconChanged, BeaconStep
from engine.state.deck import Captured
from engine.state.dilemmas import DilemmaArose, DilemmaSettled
from engine.state.governing import Governed
from engine.state.market_day import MarketTraded
from engine.state.memory import Outcome, Remembered, Warned
from engine.state.news import News, Rung
from engine.state.planet_news import CardDrawn, Varied, Weathered
from engine.state.relations import TreatyStep
from engine.state.secrets import SecretNews
from engine.state.wars_and_treaties import at_war
from engine.units.squads import can_scout

# Shares of the empire's worth, in percent, for matters that have no price.
WAR, NEAR_VICTORY, TREATY, CONTACT, OFFER = 25, 50, 5, 3, 1

_AS_AGREED = (deals.ContractStep.ENDING, deals.ContractStep.FULFILLED, deals.ContractStep.RESUMED)


def stake_of(scale: Scale, event: News) -> Stake:
    """Returns an event's stake. A colony that changes hands is always grave, and a kitchen's news never."""
    credits = worth_of(scale, event)
    match event:
        case war.Conquered() | war.Revolted() | news.BrokeAway() | war.Bombarded(razed=True):
            return scale.stake(credits, least=Weight.GRAVE)
        case news.Starved() | news.Hungry() | war.Blockaded() | news.Founded():
            return scale.stake(credits, least=Weight.NOTABLE)
        case food.MealUpset() | food.FoodScarce() | food.LarderBare() | food.Palled() | news.LeanAhead():
            return scale.stake(credits, most=Weight.NOTABLE)
        case hostility.WarnedOff() | hostility.TollDue() | hostility.NativesSubdued() | SecretNews():
            return scale.stake(credits, least=Weight.NOTABLE, most=Weight.NOTABLE)
        case relations.Met() | market.StoreBurnt() | fleet_news.MetInLane() | fleet_news.Intercepted():
            return scale.stake(credits, most=Weight.NOTABLE)
    return scale.stake(credits)


def worth_of(scale: Scale, event: News) -> int:
    """Returns the credits that an event won, lost or put at risk. Routine is worth nothing."""
    for subject in (
        _war,
        _empires,
        _colonies,
        _economy,
        _fleets,
        _land,
        _kitchens,
        politics_worth,
        council_worth,
    ):
        if (credits := subject(scale, event)) is not None:
            return credits
    raise TypeError(f"{type(event).__name__} has no stake")


def shortage(scale: Scale, good: str, met: int, system: int | None = None) -> int:
    """Returns the work that a shortage stops for a turn. A good that no slider needs stops little."""
    rules = scale.view.rules
    is_staple = any(good in region.needs for region in rules.regions.values() if region.slider)
    return (scale.turn(system) if is_staple else scale.census // scale.year) * (FULL - met) // FULL


def _war(scale: Scale, event: News) -> int | None:
    match event:
        case war.Battle(ours=ours, theirs=theirs):
            tallies = (*ours.forces, *theirs.forces)
            return sum(scale.named(t.name) * (2 * t.destroyed + t.crippled) // 2 for t in tallies)
        case war.SiegeWore(system=system):
            return scale.colony(system) // scale.season
        case war.Calmed(system=system):
            return scale.season * scale.turn(system)
        case war.Wearied(colonies=colonies):
            return colonies * scale.census // scale.year
        case war.Conquered(system=system) | war.Revolted(system=system) | news.BrokeAway(system=system):
            return 2 * scale.colony(system)  # one side gains what the other loses
        case war.Blockaded(system=system, lifted=True):
            return scale.season * scale.turn(system)
        case war.Blockaded(system=system):
            return scale.blockade(system)
        case war.Besieged(system=system):
            return scale.colony(system)
        case war.Bombarded(system=system, removed=removed, razed=razed):
            return scale.census * (removed + razed) or scale.colony(system) // scale.year
        case hostility.WarnedOff() | hostility.TollDue() | hostility.NativesSubdued() | SecretNews():
            return scale.convoy
        case war.Raided(system=system, stolen=stolen, convoys=convoys):
            return scale.goods(stolen) + convoys * scale.convoy + scale.turn(system)
    return None


def _empires(scale: Scale, event: News) -> int | None:
    own, percent = scale.view.empire.seat, scale.empire // 100
    match event:
        case DilemmaArose() | DilemmaSettled():
            return OFFER * percent
        case victory.Decided():
            return 2 * scale.empire  # so that it leads even the fall of the last colony
        case war.MayCapitulate(victor=victor) if not at_war(scale.view.relations, own, victor):
            return 0
        case war.MayCapitulate() | victory.EndOffered():
            return scale.empire
        case victory.Eliminated() | war.Capitulated():
            return scale.empire if own in event.named else WAR * percent
        case victory.Ascendant(seats=seats):
            return (TREATY if own in seats else NEAR_VICTORY) * percent
        case BeaconChanged(seat=seat, step=step):
            is_setback = seat == own and step not in (
                BeaconStep.BEGUN,
                BeaconStep.RAISED,
                BeaconStep.ABANDONED,
            )
            return (NEAR_VICTORY if is_setback else WAR) * percent
        case relations.WarBegun():
            return WAR * percent
        case Warned(ultimatum=ultimatum):
            return (TREATY if ultimatum.outcome is Outcome.HEEDED or ultimatum.by == own else WAR) * percent
        case Remembered(incident=incident):
            return OFFER * percent if incident.size < 0 else 0
        case peace.PeaceMade() | peace.TruceBroken() | peace.TributaryFreed() | peace.WarHeardOf():
            return (WAR if own in event.named[:2] else OFFER) * percent
        case peace.TruceEnded():
            return TREATY * percent
        case relations.Met():
            return CONTACT * percent
        case relations.Parley(step=TreatyStep.SIGNED | TreatyStep.BROKEN, treaty=treaty):
            return (WAR if treaty is relations.Treaty.ARMISTICE else TREATY) * percent
        case relations.Parley(step=TreatyStep.OFFERED, treaty=treaty):
            return (TREATY if treaty is relations.Treaty.ARMISTICE else OFFER) * percent
        case deals.Dealt(step=deals.DealStep.DEMANDED) | deals.Embargoed():
            return TREATY * percent
        case deals.Dealt(terms=terms):
            credits = (item.amount * max(1, item.turns) for item in terms.items if not item.good)
            return margin(scale, sum(credits)) or OFFER * percent * bool(terms.items)
        case deals.ContractChanged(step=step):
            return (OFFER if step in _AS_AGREED else TREATY) * percent
        case relations.Courted(system=system, joined=True):
            return scale.colony(system)
        case relations.CourtshipEnded():
            return scale.convoy
        case relations.Parley() | relations.Courted():
            return 0
    return None


def margin(scale: Scale, credits: int) -> int:
    """Returns what a trade of this size saves on dealing with the Store."""
    return credits * scale.view.rules.store.spread // 100


def _colonies(scale: Scale, event: News) -> int | None:
    match event:
        case news.Founded():
            return scale.census
        case news.Starved():
            return 2 * scale.census  # the Census that died, and the next
        case news.Grew():
            return scale.season * scale.census // scale.year
        case news.Hungry(system=system, fed=fed, risk=risk):
            return scale.season * (scale.turn(system) * (FULL - fed) // FULL + scale.census * risk // 100)
        case news.Disorder(system=system):
            return scale.season * scale.turn(system)
        case news.Finished(study=str()) | Captured():
            return scale.turn() // scale.season
        case news.Finished(name=name) | news.Dropped(name=name):
            return scale.named(name)
        case news.Designed():
            return scale.turn() // scale.year
        case news.DidNotGrow() | news.HeirLost() | Governed():
            return 0
    return None


def _economy(scale: Scale, event: News) -> int | None:
    match event:
        case news.Shortage(resource=good, met=met, system=system):
            return shortage(scale, good, met, system)
        case news.Setback(rung=rung, name=name, count=count):
            lasts = rung not in (Rung.SWITCH_OFF, Rung.RESERVE)
            return count * scale.named(name) // (1 if lasts else 2)
        case news.LeanAhead() | market.StoreBurnt():
            return scale.turn() // scale.season
        case market.Outbought(good=good, expected=expected, units=units):
            return scale.goods({good: abs(expected - units) * UNIT})
        case MarketTraded(good=good, wanted=wanted):
            return margin(scale, scale.goods({good: wanted * UNIT}))
        case market.Traded():
            return 0
    return None


def _fleets(scale: Scale, event: News) -> int | None:
    match event:
        case fleet_news.Perished(name=name, count=count, crippled=crippled):
            return count * scale.named(name) // (1 + crippled)
        case fleet_news.Imperilled(crippled=crippled, lost=lost):
            scouts = (design for design in scale.view.designs.values() if can_scout(design))
            return min((scale.goods(d.cost) for d in scouts), default=0) * (2 * lost + crippled) // 2
        case fleet_news.LeftSupply(fleet=fleet, turns=turns):
            return scale.fleet(fleet) // (1 + turns)
        case fleet_news.StoodDown():
            return scale.fleet(event.fleet) // scale.season
        case fleet_news.Intercepted() | fleet_news.MetInLane() | news.Arrived() | fleet_news.TurnedBack():
            return scale.fleet(event.fleet) // scale.year
        case news.Explored():
            return scale.convoy
        case fleet_news.PressedOn():
            return scale.fleet(event.fleet) // scale.year if event.passed else 0
        case news.FoundNothing() | fleet_news.CaughtUp():
            return 0
    return None


def _land(scale: Scale, event: News) -> int | None:
    match event:
        case CardDrawn() | Weathered():
            burnt = scale.goods(event.burnt) if isinstance(event, CardDrawn) else 0
            return abs(scale.goods(event.output)) + burnt + len(event.wrecked) * scale.season * scale.plot
        case market.AuctionOpened(system=system) | market.AuctionClosed(system=system):
            colony = scale.view.empire.colony(system)
            return 0 if colony and Layer.PLOTS in colony.governed else scale.season * scale.plot
        case news.Assayed(level=level):
            return scale.plot * max(0, level - 1)
        case news.Installed() | news.ForeignAssay() | Varied():
            return 0
    return None


def _kitchens(scale: Scale, event: News) -> int | None:
    match event:
        case food.MealUpset(system=system, stamina=stamina):
            return scale.turn(system) * abs(stamina) // 100
        case food.FoodScarce(system=system, extinct=True):
            return scale.turn(system) // scale.season
        case (
            food.FoodScarce() | food.LarderBare() | food.Palled() | food.Cheered() | food.FoodFound(rare=True)
        ):
            return scale.turn(event.system) // scale.year
        case food.FoodFound() | food.FoodSold():
            return 0
    return None
