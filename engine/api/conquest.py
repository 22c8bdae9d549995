"""Sieges, restless colonies and war weariness, as plain values for scripts."""

from typing import Any

from engine.diplomacy.earned_share import opinion_for_a_share
from engine.diplomacy.truces import truce_turns
from engine.diplomacy.war_balance import war_balance
from engine.diplomacy.war_causes import grievances
from engine.state.colony import Colony
from engine.state.relations import Relation
from engine.view.own import View
from engine.war.landings import defenders_at, troops_needed, turns_to_land
from engine.war.restless import garrison_at, garrison_needed, returns_to, revolt_chance
from engine.war.weariness import weariness
from engine.war.will_to_fight import will_to_fight


def defenders_table(view: View, system: int) -> dict[str, Any]:
    defenders, rules = defenders_at(view, system), view.rules.sieges
    return {
        "militia": defenders.militia,
        "batteries": defenders.batteries(rules),
        "shield": turns_to_land(view, system),
        "worn": defenders.worn,
        "troops_needed": troops_needed(view, system),
    }


def restless_table(view: View, colony: Colony) -> dict[str, Any] | None:
    if not colony.restless:
        return None
    return {
        "turns": colony.restless,
        "garrison": garrison_at(view, colony.system),
        "garrison_needed": garrison_needed(view.rules, colony),
        "revolt_chance": revolt_chance(view, colony),
        "returns_to": returns_to(view, colony),
    }


def war_table(view: View, relation: Relation) -> dict[str, Any]:
    own = view.empire.seat
    ours, theirs = (
        will_to_fight(view.rules, relation, seat, view.turn).value if relation.war else None
        for seat in (own, relation.other(own))
    )
    share = opinion_for_a_share(view, relation, relation.other(own))
    return {
        "began": relation.began,
        "aggressor": relation.aggressor,
        "weariness": weariness(view.rules, relation, own, view.turn),
        "their_weariness": weariness(view.rules, relation, relation.other(own), view.turn),
        "will": ours,
        "their_will": theirs,
        "war_cause": relation.war_cause if relation.war else None,
        "balance": war_balance(view, relation).value if relation.war else 0,
        "grievances": [] if relation.war else grievances(view, relation),
        "truce": truce_turns(relation, view.turn),
        "overlord": relation.overlord,
        "opinion_to_share": share.value if share else None,
    }
