from engine.state.empire import Find
from tests.builders.saved_games import reloaded
from tests.builders.states import empire, fresh, with_empire


def test_the_finds_that_an_empire_knows_of_survive_a_save():
    finds = (Find(0, 0, 3),)
    assert empire(reloaded(with_empire(fresh(), finds=finds))).finds == finds
