"""Finding secrets, their guards, their clues and the fog."""

from engine.base.records import replace
from engine.fleets.colonising import decide_claims
from engine.fleets.sight import update_sightings
from engine.galaxy.hexes import heading_between
from engine.orders.secrets import AnswerSecret
from engine.orders.war import Attack
from engine.state.fleet import Task
from engine.state.secrets import SecretNews, SecretStep, Stage
from engine.state.war import Raided
from engine.units.patrols import raid_chance
from engine.view.own import view_of
from engine.war.raids import raid
from tests.builders.saved_games import reloaded
from tests.builders.secrets import FAR, HERE, hiding, known, uncovered, visited
from tests.builders.states import Scripted, charted, empire, give, news, passed, settled, view, with_empire
from tests.builders.wars import fleet, with_fleets, with_rival


def test_a_secret_shows_when_charted_and_is_claimed_by_a_fleet():
    game = hiding("probe", FAR)
    assert empire(uncovered(game)).secrets == ()
    assert known(uncovered(charted(game)), FAR).stage is Stage.OPEN
    assert known(visited(game, FAR), FAR).stage is Stage.CLAIMED


def test_the_dearer_escort_wins_and_a_far_empire_does_not_hear_of_it():
    game = uncovered(hiding("probe", FAR, with_rival(systems=(3,))))
    taken = game.with_empire(replace(game.empires[1], fleets=(fleet(1, FAR, "3 macedon"),)))
    assert known(uncovered(taken), FAR) == known(game, FAR)
    both = uncovered(with_fleets(taken, fleet(1, FAR, "2 macedon")))
    assert (known(both, FAR).stage, known(both, FAR, 1).stage) == (Stage.SPENT, Stage.CLAIMED)


def test_only_the_clue_reveals_the_next_link_of_a_chain():
    game = hiding("relay", FAR, hiding("signal", clue=FAR), sealed=True)
    assert known(visited(game, FAR), FAR) is None
    told = give(visited(game), AnswerSecret(HERE, "drain"))
    assert known(told, FAR).stage is Stage.RUMOURED
    assert news(told, SecretNews)[-1] == SecretNews(SecretStep.HEARD, "relay")
    assert known(visited(told, FAR), FAR).stage is Stage.CLAIMED


def test_guards_turn_explorers_back_and_are_seen():
    game = hiding("haven", 4, with_empire(hiding("probe", FAR), explored=frozenset({0, HERE})))
    way = heading_between(game.galaxy.systems[HERE], game.galaxy.systems[4])
    scouts = fleet(1, HERE, "1 hermes", task=Task.EXPLORE, heading=way, insists=True)
    game = passed(with_fleets(game, scouts), explore=10)
    assert (empire(game).fleet(1).system, empire(game).fleet(1).squads) == (HERE, scouts.squads)
    assert known(game, 4).stage is Stage.GUARDED
    assert [seen.system for seen in empire(game).sightings] == [4]


def test_a_haven_sends_the_raids_keeps_the_loot_and_leaves_a_trail():
    game = with_fleets(hiding("haven", 4))  # two jumps from the home
    struck = raid(game, Scripted(raid=1))
    (report,) = news(struck, Raided)
    assert report.ships == 1 + 1
    assert struck.secrets[0].hoard == report.stolen != {}
    assert game.raiders[0] in struck.raiders
    assert known(uncovered(struck), 4).stage is Stage.RUMOURED
    assert raid_chance(view(struck), 0) == 10


def test_a_fallen_haven_gives_its_hoard_and_sends_no_more_raids():
    game = hiding("haven", hoard=(hoard := empire(hiding("probe")).stock))
    game = update_sightings(uncovered(with_fleets(charted(game), fleet(1, 0, "30 cyclops"))))
    game = passed(give(game, Attack(1, HERE)))
    assert known(game).stage is Stage.CLAIMED
    seized = give(game, AnswerSecret(HERE, "seize"))
    assert empire(seized).stock["food"] == empire(game).stock["food"] + hoard["food"]
    assert raid_chance(view(seized), 0) == 0
    unaware = with_empire(seized, fleets=(), secrets=())
    assert news(raid(unaware, Scripted(raid=1)), Raided) == []


def test_no_convoy_lands_among_guards():
    game = with_fleets(charted(hiding("guarded_world")), fleet(1, HERE, "1 convoy", task=Task.COLONISE))
    assert empire(decide_claims(game, Scripted())).fleet(1).task is Task.HOLD


def test_everyone_hears_of_the_guarded_world_on_turn_twenty():
    game = hiding("guarded_world", FAR)
    assert known(uncovered(replace(game, turn=19)), FAR) is None
    assert known(uncovered(replace(game, turn=20)), FAR).stage is Stage.RUMOURED


def test_the_guarded_world_helps_every_colony_of_whoever_holds_it():
    def morale(game, seat):
        return view_of(game, seat).at(game.empires[seat].colonies[0]).bonus("morale")

    free = replace(hiding("guarded_world", game=with_rival(systems=(3,))), raiders=())
    held = uncovered(uncovered(settled(free, HERE)))
    assert (morale(held, 0), morale(held, 1)) == (morale(free, 0) + 1, morale(free, 1))
    home, world = empire(held).colonies
    rival = replace(held.empires[1], colonies=(*held.empires[1].colonies, world))
    lost = uncovered(with_empire(held, colonies=(home,)).with_empire(rival))
    assert (morale(lost, 0), morale(lost, 1)) == (morale(free, 0), morale(free, 1) + 1)
    assert news(lost, SecretNews)[-1] == SecretNews(SecretStep.HELD, "guarded_world", HERE, other=1)


def test_a_charted_gate_opens_on_turn_twenty_and_is_news_once():
    game = with_empire(hiding("guarded_world", FAR, gates=(HERE, 13)), explored=frozenset({0, HERE}))
    assert uncovered(replace(game, turn=19)).galaxy == game.galaxy
    woken = uncovered(uncovered(replace(game, turn=20)))
    assert view(reloaded(woken)).chart.neighbours[FAR] == [HERE]
    assert len(woken.galaxy.lanes) == len(game.galaxy.lanes) + 1
    assert [event.step for event in news(woken, SecretNews)].count(SecretStep.GATE) == 1
