"""Marks, the footer's story and the lines of the attention list follow the stakes."""

import pytest

from engine.attention.concerns import Concern, ConcernKind
from engine.attention.council import CouncilVote
from engine.attention.decisions import Decision
from engine.attention.ranking import attention_list
from engine.base.records import replace
from engine.campaign import Moment
from engine.state.council import Motion
from engine.state.fleet_news import Perished
from engine.state.food import MealUpset, Upset
from engine.state.victory import Ascendant, Way
from engine.state.war import Conquered
from engine.victory.verdict import judge
from saves.folder import load
from tests.builders.attention import at_the_front, listed, seeing
from tests.builders.beacons import lit
from tests.builders.manual import ROOT
from tests.builders.playing import playing
from tests.builders.politics import court
from tests.builders.shortages import starving
from tests.builders.states import empire, fresh, view, with_empire
from tui.news import Story, Tone
from tui.news.concerns import WORDINGS, advice
from tui.news.story import tell
from tui.news.to_do import LINES, ROOM, rows_of, summary
from tui.screens.reports.digest import Digest
from tui.unread_news import UnreadNews


@pytest.mark.parametrize("war", [True, False])
def test_a_kitchen_illness_is_not_marked_like_an_army_on_the_border(war):
    game = seeing(at_the_front(war=war), "120 sparta")
    seen = view(with_empire(game, news=(MealUpset(0, Upset.SICKNESS, -50),)))
    army, illness = UnreadNews(seen).report(seen)[:2]
    assert "120 warships" in army.text and army.tone is Tone.BAD
    assert "sick" in illness.text and illness.tone is Tone.WARNING


def test_a_conquest_takes_the_footer_from_two_dead_scouts():
    seen = view(with_empire(at_the_front(), news=(Perished(0, 1, "Hermes scout", 2), Conquered(1, 1))))
    assert "is yours" in UnreadNews(seen).headlines(seen)[0].text


def test_a_line_says_what_is_at_stake_and_what_to_do():
    game = seeing(at_the_front("20 sparta", "30 sparta"), "120 sparta")
    name = game.galaxy.systems[empire(game).home].name
    assert summary(view(game), listed(game)[ConcernKind.MASSING]) == (
        f"120 enemy warships outgun {name}. Send a fleet there."
    )
    game = at_the_front("20 sparta", "30 sparta")
    assert summary(view(game), listed(game)[ConcernKind.WAR_FLEET]) == (
        "2 war fleets are idle, with 50 warships. Send them to the front."
    )


def test_a_shared_row_names_its_motions_and_leaves_no_gap_for_a_case_with_no_name():
    seen = view(fresh())
    votes = [
        Concern(ConcernKind.VOTE, cause=Decision(CouncilVote(Motion(0, key), 9), (), 9, "abstain"))
        for key in ("ceasefire", "price_cap")
    ]
    assert "Ceasefire" in summary(seen, votes, room=90)
    assert ": ." not in summary(seen, [Concern(ConcernKind.PLEA)] * 2)


def test_every_kind_that_is_listed_has_a_line():
    assert LINES.keys() == WORDINGS.keys()


@pytest.mark.parametrize("sample", ["early", "middle", None])
def test_no_line_has_to_be_cut_to_fit(sample):
    now = Moment(load(ROOT / f"saves/samples/{sample}.toml") if sample else starving(fresh()))
    lines = [summary(now.view, row) for row in rows_of(attention_list(now.concerns))]
    assert lines and all(len(line) <= ROOM and ". " in line for line in lines)


async def test_the_list_shows_the_stake_and_filters_and_leads_to_the_fleet():
    async with playing(at_the_front("1 convoy", "60 sparta")) as player:
        await player.press("A")
        assert player.find("‼ 60 warships stand idle")[1] < player.find("A convoy at")[1]
        player.find("At stake: 240 credits")
        await player.press("slash", *"convoy")
        assert "60 warships" not in player.text and player.campaign.view.turn == 1
        await player.press("x")
        player.find("Nothing matches.")
        await player.press("escape", "escape", "enter")
        assert (player.page.TITLE, player.page.fleet.id) == ("Galaxy", 2)


def test_a_busy_turns_routine_lies_below_all_its_marked_news():
    routine = [Story(Tone.PLAIN, "A skirmish.", "Galaxy", subject="War")] * 20
    grave = [Story(Tone.BAD, "Trouble.", "Galaxy", subject=subject) for subject in ("War", "Economy")]
    rows = [(row.stories[0].subject, len(row.stories)) for row in Digest([*grave, *routine]).rows()]
    assert rows == [("War", 1), ("War", 1), ("Economy", 1), ("Economy", 1), ("War", 20)]


def warning_of_a_beacon(seat):
    game = judge(lit(court(8, 9, 8, 8), seat, held=4))
    return view(game), next(event for event in empire(game).news if isinstance(event, Ascendant))


@pytest.mark.parametrize(
    ("way", "remedy"), [(Way.CENSUS, "outgrow"), (Way.BEACON, "Blockade"), (Way.COUNCIL, "voters")]
)
def test_the_advice_against_a_winner_fits_its_way(way, remedy):
    seen, warning = warning_of_a_beacon(1)
    text = advice(seen, Concern(ConcernKind.NEAR_VICTORY, cause=replace(warning, way=way)))
    assert [word for word in ("outgrow", "Blockade", "blockade", "voters") if word in text] == [remedy]


def test_a_rival_that_nears_two_victories_has_a_row_and_a_remedy_for_each():
    seen, warning = warning_of_a_beacon(1)
    ways = Way.CENSUS, Way.BEACON
    near = [Concern(ConcernKind.NEAR_VICTORY, cause=replace(warning, way=way)) for way in ways]
    census, beacon = (summary(seen, row, room=90) for row in rows_of(attention_list(near)))
    assert "by Census" in census and "outgrow" in census and "Blockade" in beacon
    assert summary(seen, near * 2).startswith("4 victories are near")


def test_your_beacon_is_good_news_only_while_it_shines():
    seen, warning = warning_of_a_beacon(0)
    assert tell(warning, seen).tone is Tone.GOOD
    assert tell(replace(warning, wins_on=None), seen).tone is Tone.WARNING
