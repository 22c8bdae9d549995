from collections import Counter

import pytest

from tests.builders.terminal import Terminal
from tests.chores import soak

pytestmark = pytest.mark.slow


def test_every_order_shown_survives_each_way_of_being_killed():
    tally = Counter()
    soak.soak_campaign(1, len(soak.ENDS), tally)
    assert all(tally[how] == 1 for how in soak.ENDS)


def test_the_soak_notices_a_lost_order(monkeypatch, home):
    class Forgetful(Terminal):
        def __exit__(self, *failure):
            super().__exit__(*failure)
            for journal in home.rglob("journal.jsonl"):
                journal.unlink()

    def one_order(game, start, dice):
        game.type(soak.RIGHT)
        game.wait_until(lambda: soak.place_on(game) == start.after(soak.RIGHT))
        return [start, start.after(soak.RIGHT)]

    monkeypatch.setattr(soak, "Terminal", Forgetful)
    monkeypatch.setattr(soak, "play", one_order)
    with pytest.raises(AssertionError, match=r"resumed at .*share=25.*had shown .*share=26"):
        soak.soak_campaign(1, 1, Counter())
