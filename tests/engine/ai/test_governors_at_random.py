"""Random orders by hand, among random governors. The test keeps its own account of what the player set."""

import random
import re
from collections import Counter

import pytest

from engine.ai.governors import govern
from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.fleets.sight import update_sightings
from engine.orders.fleets import KeepPatrolled
from engine.orders.governors import Govern
from engine.orders.projects import AddProject
from engine.orders.store import SetStandingOrder
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS, Layer
from engine.state.fleet import Readiness, Task
from engine.state.governing import Governed
from engine.turn.phases import end_turn
from engine.units.squads import is_idle
from tests.builders.random_play import order_for
from tests.builders.states import empire, fresh, news, settled, with_empire
from tests.builders.wars import fleet, with_fleets, with_rival

pytestmark = pytest.mark.slow

SEEDS, TURNS, ORDERS = 16, 9, 10
LAYERS = sorted(COLONY_LAYERS | EMPIRE_LAYERS)
FORCES = ["1 convoy", "4 icarus", "12 crete, 4 demeter, 4 marines", "6 crete, 3 macedon", "1 convoy, 3 crete"]
SETTINGS = {
    Layer.SLIDERS: lambda colony: colony.shares,
    Layer.KITCHEN: lambda colony: colony.kitchen,
    Layer.PLOTS: lambda colony: ([s.plots for s in colony.sites], colony.jobs, colony.auction),
    Layer.QUEUES: lambda colony: (colony.keep_patrolled, [site.queue for site in colony.sites]),
}


def opening(seed):
    game = settled(settled(with_rival(fresh(seed % 3), war=seed % 2 == 0), 2, census=3), 3, census=2)
    game = with_fleets(game, *(fleet(id, 0, units) for id, units in enumerate(FORCES, 1)))
    return update_sightings(with_empire(game, advances=seed % 2))


def projects(own):
    return {project.id: project for _, queue in own.queues() for project in queue}


def has_orders(force):
    return force is not None and (not is_idle(force) or force.readiness is Readiness.RESERVE)


class Hand:
    def __init__(self):
        self.fleets, self.projects, self.bands, self.unpatrolled = set(), set(), {}, set()

    def play(self, campaign, dice):
        for _ in range(ORDERS):
            before, order = campaign.view.empire, order_for(campaign.view, dice)
            try:
                campaign.give(order)
            except Refused:
                continue
            self.fleets |= {getattr(order, "fleet", None), getattr(order, "into", None)}
            if isinstance(order, AddProject):
                self.projects.add(before.next_id)
            elif isinstance(order, SetStandingOrder):
                self.bands[order.good] = order.band
            elif isinstance(order, KeepPatrolled):
                (self.unpatrolled.discard if order.on else self.unpatrolled.add)(order.system)
        self.forget_finished(campaign.view.empire)
        systems = tuple(colony.system for colony in campaign.view.empire.colonies)
        if systems:
            campaign.give(Govern(frozenset(dice.sample(LAYERS, dice.choice([1, 2, 4, 8]))), systems))

    def forget_finished(self, own):
        self.fleets = {id for id in self.fleets if has_orders(own.fleet(id))}


def check_nothing_is_undone(hand, before, after, checked):
    for id in hand.fleets:
        old, new = before.fleet(id), after.fleet(id)
        if before.fleet(old.joins) and not after.fleet(old.joins):
            # Its leader has merged into another fleet, and it goes on following the same ships.
            heir = after.fleet(new.joins)
            assert all(heir.count(s.design) for s in before.fleet(old.joins).squads)
            old = replace(old, joins=heir.id)
        assert new == old
        checked["fleets"] += 1
    for good, band in hand.bands.items():
        assert after.standing[good] == band
        checked["bands"] += 1
    for (_, old), (_, new) in zip(before.queues(), after.queues(), strict=True):
        for place, project in enumerate(old):
            if project.id in hand.projects:
                assert new[: place + 1] == old[: place + 1]
                checked["projects"] += 1
    for old, new in zip(before.colonies, after.colonies, strict=True):
        assert (new.locks, new.buildings, new.heir) == (old.locks, old.buildings, old.heir)
        assert all(new.shares[region] == old.shares[region] for region in old.locks)
        assert old.system not in hand.unpatrolled or not new.keep_patrolled
        for layer in COLONY_LAYERS - old.governed:
            assert SETTINGS[layer](new) == SETTINGS[layer](old)
            checked["layers kept"] += 1
    if Layer.WAR not in before.governed:
        for force in before.fleets:
            if force.count("crete"):
                assert after.fleet(force.id) == force
                checked["warships"] += 1


def check_nothing_is_silent(before, after, lines, checked):
    deeds = [line for line in lines if not line.held_up]
    for old, new in zip(before.colonies, after.colonies, strict=True):
        for layer, setting in SETTINGS.items():
            if setting(new) != setting(old):
                assert any((deed.layer, deed.system) == (layer, old.system) for deed in deeds)
                checked["settings told"] += 1
    for queue, queued in after.queues():
        if any(project.id >= before.next_id for project in queued):
            assert any(
                d.system == queue.system and re.match("queued|will keep a full", d.deed) for d in deeds
            )
            checked["projects told"] += 1
    changed = [good for good in after.standing if after.standing[good] != before.standing.get(good)]
    changed += [good for good in after.sealed if after.sealed[good] != before.sealed.get(good)]
    assert len(changed) == sum(deed.layer is Layer.STORE for deed in deeds)
    for old in before.fleets:
        new = after.fleet(old.id)
        if new is None or (new.task, new.goal, new.readiness) != (old.task, old.goal, old.readiness):
            assert any(re.search(rf"fleets? (\d+, |\d+ and )*{old.id}\b|\d+ fleets", d.deed) for d in deeds)
            checked["fleets told"] += 1


def check_expansion_settles_or_says_why(game, checked):
    own = empire(game)
    if Layer.EXPANSION in own.governed:
        settling = any(force.task is Task.COLONISE for force in own.fleets)
        building = any(project.plan.what == "convoy" for project in projects(own).values())
        held_up = any((h.layer, h.last_met) == (Layer.EXPANSION, game.turn) for h in own.governing.holdups)
        assert settling or building or held_up
        checked["expansion"] += 1


def test_governors_undo_nothing_and_keep_nothing_quiet():
    checked = Counter()
    for seed in range(SEEDS):
        dice, campaign, hand, holdups = random.Random(seed), Campaign(opening(seed)), Hand(), Counter()
        for _ in range(TURNS):
            hand.play(campaign, dice)
            ended = end_turn(campaign.game)
            campaign.open(game := govern(ended))
            before, after, lines = empire(ended), empire(game), news(game, Governed)
            hand.forget_finished(before)
            check_nothing_is_undone(hand, before, after, checked)
            check_nothing_is_silent(before, after, lines, checked)
            check_expansion_settles_or_says_why(game, checked)
            holdups.update(line for line in lines if line.held_up)
        assert max(holdups.values()) == 1  # the run is shorter than a year
        checked["holdups"] += len(holdups)
    assert len(checked) == 10 and min(checked.values()) >= 30, checked
