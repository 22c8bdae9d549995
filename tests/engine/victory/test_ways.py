import pytest

from engine.base.figures import count
from engine.base.records import Frozen, replace
from engine.state.relations import Relation
from engine.state.victory import Ascendant, Way
from engine.victory.verdict import judge, retire_fallen
from engine.victory.ways import WAYS, WayToWin, open_ways, progress
from tests.builders.states import empire, generated, home, view, with_empire

THREE = generated(systems=24, rivals=2)
HOLDINGS = {0: 3, 1: 2}, {2: 4, 3: 6}, {4: 5, 5: 5}


def settled(*holdings, explored):
    """Each empire has a colony for each system and Census that is listed for it."""
    race = empire(THREE).race
    empires = (
        replace(
            e,
            colonies=tuple(replace(home(THREE), system=s, people=Frozen({race: n})) for s, n in held.items()),
        )
        for e, held in zip(THREE.empires, holdings, strict=True)
    )
    return with_empire(replace(THREE, empires=tuple(empires), independents=()), explored=frozenset(explored))


def test_every_way_that_an_empire_can_race_for_has_an_entry():
    assert set(WAYS) == set(Way) - {Way.DOWNFALL, Way.CONCESSION}


def test_with_no_rival_only_the_score_is_open():
    rules = THREE.rules.victory
    assert (list(open_ways(rules, 1)), list(open_ways(rules, 2))) == ([Way.SCORE], list(WAYS))


def test_progress_by_census_is_the_lower_of_the_share_and_the_settling_on_the_charts():
    """The charts show 15 Census, of which 10 would win, and 4 of the 12 systems that must be settled."""
    now = view(settled(*HOLDINGS, explored=range(4)))
    own, theirs = progress(now, Way.CENSUS), progress(now, Way.CENSUS, (1,))
    assert [[part.value for part in each.parts] for each in (own, theirs)] == [[50, 33], [100, 33]]
    assert own.value == theirs.value == 33


@pytest.mark.parametrize("way", WAYS)
def test_progress_does_not_change_with_what_is_uncharted(way):
    games = [settled(*HOLDINGS[:2], third, explored=range(4)) for third in ({4: 1}, {4: 9, 5: 9, 6: 9})]
    assert progress(view(games[0]), way, (2,)) == progress(view(games[1]), way, (2,))


def test_a_warning_gives_the_true_census_of_the_leader_and_the_galaxy():
    game = with_empire(settled(*HOLDINGS, explored=range(4)), news=(Ascendant((2,), 18, 36),))
    shares = [progress(view(game), Way.CENSUS, side).parts[0] for side in ((0,), (2,))]
    assert [[part.value for part in share.parts] for share in shares] == [[5, 24], [18, 24]]


@pytest.mark.parametrize(("turn", "percent"), [(30, 25), (120, 100), (150, 100)])
def test_progress_to_the_score_is_the_calendar(turn, percent):
    assert progress(view(replace(THREE, turn=turn)), Way.SCORE).value == percent


@pytest.mark.parametrize(("relations", "percent"), [((Relation(0, 1, 50),), 50), ((), 0)])
def test_progress_by_survival_counts_only_the_falls_that_were_heard_of(relations, percent):
    game = replace(THREE.with_empire(replace(THREE.empires[1], colonies=(), fleets=())), relations=relations)
    assert progress(view(with_empire(retire_fallen(game), news=())), Way.SURVIVAL).value == percent


def test_an_entry_alone_gives_a_way_its_warning_and_its_verdict(monkeypatch):
    near = Ascendant((2,), 1, 2, Way.SURVIVAL)
    entry = WayToWin(
        lambda game, _: (2,) if game.turn == 2 else None, lambda *_: count("", 0), lambda *_: [near]
    )
    monkeypatch.setitem(WAYS, Way.SURVIVAL, entry)
    assert all(near in each.news for each in judge(THREE).empires)
    assert judge(replace(THREE, turn=2)).verdict.winners == (2,)
