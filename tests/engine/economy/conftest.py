import pytest


@pytest.fixture(autouse=True, scope="module")
def blockades_stay_as_constructed():
    """These tests set blockades by hand, with no enemy fleet to keep them up."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("engine.turn.phases.update_blockades", lambda game, fought=True: game)
        patch.setattr("engine.forecast.this_turn.foresee_blockades", lambda view: view.empire)
        yield
