from engine.base.records import replace
from engine.rules.loading import default_rules
from engine.state.leaders import leader_of
from tests.builders.quarrels import next_door
from tui.look.inks import Ink
from tui.widgets.portraits import ROWS, WIDTH, portrait_pixels, portrait_sketch

RULES, LEADER = default_rules(), leader_of(next_door(), 1)
RACES = [key for key, race in RULES.races.items() if race.playable] + ["modded"]


def looks(leader):
    pixels, sketch = portrait_pixels(leader, Ink.BLUE), portrait_sketch(leader)
    assert len(pixels) == WIDTH * 2 * ROWS and len(sketch) == ROWS
    assert all(row.isascii() and len(row) <= WIDTH for row in sketch)
    return tuple(pixels.items()), tuple(sketch)


def distinct(leaders):
    return [len(set(drawn)) for drawn in zip(*map(looks, leaders), strict=True)]


def test_portraits_fit_their_frame_and_differ_by_race_by_voice_and_by_leader():
    assert distinct(replace(LEADER, race=race) for race in RACES) == [len(RACES)] * 2
    for race in RACES:
        voices = [replace(LEADER, race=race, personality=kind) for kind in RULES.personalities.values()]
        assert distinct(voices) == [len(voices)] * 2
        assert min(distinct(replace(LEADER, race=race, face=face) for face in range(20))) > 10
