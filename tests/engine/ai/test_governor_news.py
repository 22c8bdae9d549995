"""A governor never acts or stalls in silence."""

import pytest

from engine.ai.governors import govern
from engine.base.records import replace
from engine.campaign import Campaign
from engine.orders.governors import SetBudget
from engine.orders.projects import AddProject
from engine.orders.sliders import LockShare
from engine.rules.minds import Layer
from engine.state.projects import Plan, ProjectKind, Queue
from tests.builders.governors import by_hand, calm, governed_after, handed, said
from tests.builders.states import charted, empire, home, settled, with_colony, with_empire, with_site
from tests.builders.wars import fleet, with_fleets, with_rival


def without_convoys():
    return with_fleets(charted(calm()))


def test_the_governor_of_expansion_alone_builds_a_convoy_behind_the_players_project_and_settles():
    ship = AddProject(Queue(0), Plan(ProjectKind.UNIT, "crete"))
    campaign = Campaign(governed_after(without_convoys(), ship, handed(Layer.EXPANSION)))
    assert [project.plan.what for project in home(campaign.game).queue] == ["crete", "convoy"]
    for _ in range(12):
        campaign.end_turn()
    assert len(empire(campaign.game).colonies) > 1


def test_no_convoy_is_funded_ahead_of_the_players_project_on_a_planet():
    granary = AddProject(Queue(0, 0), Plan(ProjectKind.BUILDING, "granary"))
    game = governed_after(without_convoys(), granary, handed(Layer.EXPANSION))
    assert home(game).queue == () and "until your projects on its planets" in said(game, Layer.EXPANSION)


def test_a_holdup_is_news_once_however_long_it_lasts():
    campaign = Campaign(by_hand(without_convoys(), handed(Layer.EXPANSION), SetBudget(0)))
    told = []
    for _ in range(campaign.view.rules.colonies.year + 2):
        campaign.end_turn()
        told.append("cannot pay for a convoy" in said(campaign.game, Layer.EXPANSION))
    assert told[0] and not any(told[1:])


def no_mules():
    return replace(calm(), market=replace(calm().market, mules=0))


def locked():
    return by_hand(calm(), *(LockShare(0, region) for region in calm().rules.sliders))


def unfarmed():
    return with_site(without_convoys(), plots="." * 45)


@pytest.mark.parametrize(
    ("start", "layer", "words"),
    [
        (no_mules, Layer.PLOTS, "the Store has none"),
        (lambda: by_hand(calm(), SetBudget(0)), Layer.PLOTS, "Raise the budget"),
        (lambda: by_hand(calm(), SetBudget(0)), Layer.QUEUES, "Raise the budget"),
        (lambda: by_hand(calm(energy=0), SetBudget(0)), Layer.STORE, "Raise the budget"),
        (lambda: with_colony(calm(), blockaded=True), Layer.QUEUES, "until its blockade is lifted"),
        (locked, Layer.SLIDERS, "Unlock two or more"),
        (calm, Layer.RESEARCH, "until the empire has 3 colonies"),
        (calm, Layer.WAR, "whose queues you run"),
        (lambda: with_fleets(with_rival()), Layer.WAR, "It needs more warships and troops"),
        (unfarmed, Layer.EXPANSION, "Make more food"),
        (lambda: with_fleets(calm()), Layer.EXPANSION, "knows of no free system"),
        (lambda: with_fleets(calm(), fleet(1, 0, "5 crete")), Layer.EXPANSION, "join your idle fleet 1"),
    ],
)
def test_a_governor_that_cannot_get_on_says_why(start, layer, words):
    assert words in said(governed_after(start(), handed(layer)), layer)


def test_like_orders_to_fleets_share_a_line():
    game = with_fleets(calm(), *(fleet(id, 0, "2 crete") for id in (1, 2, 3, 4)))
    lines = said(governed_after(game, handed(Layer.WAR)), Layer.WAR).split(" | ")
    assert [line for line in lines if "merged" in line] == [
        "merged fleets 2, 3 and 4 into others with the same work"
    ]


def test_the_governor_of_research_says_when_it_puts_a_study_ahead_of_its_own_advance():
    game = governed_after(settled(settled(calm(), 1), 2), handed(Layer.RESEARCH))
    game = govern(with_empire(game, advances=1))
    assert [project.plan.kind for project in empire(game).queue] == [ProjectKind.STUDY, ProjectKind.ADVANCE]
    assert "ahead of its own projects" in said(game, Layer.RESEARCH)
