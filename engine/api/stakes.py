"""What is at stake in the news and the attention list, as plain values. Add keys, and never remove one."""

from engine.api.tables import Table, number
from engine.attention.concerns import Concern
from engine.attention.news_stakes import stake_of
from engine.attention.stakes import Scale, Stake
from engine.base.amounts import FULL
from engine.base.records import tag_of
from engine.campaign import Campaign
from engine.state.news import News
from engine.state.war import Battle
from engine.view.own import View
from engine.war.reasons import reason_for


def stakes_table(campaign: Campaign) -> Table:
    scale = Scale(campaign.view)
    news = [(event, stake_of(scale, event)) for event in campaign.view.empire.news]
    return {
        "empire": number(scale.empire),
        "attention": [concern_table(concern) for concern in campaign.now.concerns if concern.listed],
        "battles": battles_table(campaign.view),
        "news": [event_table(*weighed) for weighed in sorted(news, key=lambda weighed: weighed[1].rank)],
    }


def battles_table(view: View) -> list[Table]:
    """Returns last turn's battles, each with why it went as it did."""
    battles = [event for event in view.empire.news if isinstance(event, Battle)]
    return [
        {
            "system": battle.system,
            "outcome": battle.outcome.value,
            "on_ground": battle.on_ground,
            "cause": (reason := reason_for(view.rules.war, battle)) and reason.cause,
            "why": reason and reason.text,
        }
        for battle in battles
    ]


def concern_table(concern: Concern) -> Table:
    place = {"system": concern.system, "fleet": concern.fleet}
    return {"kind": concern.kind.name.lower(), **place, **_stake(concern.stake)}


def event_table(event: News, stake: Stake) -> Table:
    place = {key: getattr(event, key, None) for key in ("system", "fleet")}
    return {"kind": tag_of(type(event).__name__), **place, **_stake(stake)}


def _stake(stake: Stake) -> Table:
    return {"stake": number(stake.credits), "share": stake.share / FULL, "weight": stake.weight.name.lower()}
