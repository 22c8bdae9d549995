from engine.victory.ways import WAYS
from tests.builders.playing import playing
from tests.builders.states import generated, view
from tui.text.ways_to_win import WORDINGS, goals


def test_every_way_has_wording_and_so_does_its_warning():
    assert {way: bool(w.warning) for way, w in WORDINGS.items()} == {
        way: bool(w.warnings) for way, w in WAYS.items()
    }


def test_the_goals_read_as_one_list():
    assert list(goals(view(generated(systems=24, rivals=2))).values()) == [
        "Have the best score when turn 120 ends.",
        "Or hold 2/3 of the galaxy's Census for 8 turns, once 50% of the systems are settled. "
        "From turn 81, 40% will do, with 180% of each rival's.",
        "Or build the Beacon, and keep it shining.",
        "Or be elected sole ruler by the Council.",
        "Or outlast every rival. Allies of 24 turns win together.",
    ]


async def test_the_charts_explain_the_progress_by_each_way_once():
    async with playing(generated(systems=24, rivals=2)) as player:
        await player.press("0", "t", "t")
        labels = [mark.figure().label for mark in player.page.canvas.painting.marks]
    assert [label.split()[-1] for label in labels if label.startswith("Progress")] == [
        "score",
        "Census",
        "Beacon",
        "Council",
        "survival",
    ]
