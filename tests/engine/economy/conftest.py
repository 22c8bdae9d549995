import pytest


@pytest.fixture(autouse=True, scope="module")
def blockades_stay_as_constructed():
    """These tests set blockades by hand, with no enemy fleet to keep them up."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("engine.war.blockades.set_blockades", lambda rules, empire, held: empire)
        patch.setattr("engine.turn.foreseen_blockades.set_blockades", lambda rules, empire, held: empire)
        yield
