import pytest

from engine.base.records import replace
from engine.state.news import Finished, Starved
from engine.state.war import Battle, Combatant, Outcome, Tally, Volley
from tests.builders.playing import playing
from tests.builders.states import fresh, passed, view, with_empire
from tui.news import stories
from tui.screens.reports.battle import battle_rows
from tui.screens.reports.headlines import top_story
from tui.widgets.spans import width_of

OURS = Combatant(
    (0,),
    (Tally("Crete", 3, 1, 1), Tally("Phalanx", 24, 2, 6)),
    (
        Volley(2, 2400, 1200, (Tally("Phalanx", 0, 2, 6),)),
        Volley(1, 1350, 0, (Tally("Crete", 0, 1, 1),), retreated=True),
    ),
)
THEIRS = Combatant(
    (1,),
    (Tally("Zeus", 4, 1), Tally("Convoy", 9, 0, 9)),
    (Volley(6, 4160, 0, (Tally("Zeus", 0, 1), Tally("Convoy", 0, 0, 9))), Volley(5, 3185)),
)


def eventful(game=None, finished=40):
    """The battle has the greatest stake. The Watch adds one story, of the empty queue."""
    news = (
        *(Finished(f"Work {n}", 0) for n in range(finished)),
        Starved(0, 3),
        Battle(0, Outcome.LOST, OURS, THEIRS),
    )
    game = game or replace(fresh(), turn=9)
    horde = replace(game.empires[0], seat=1, name="The [/]Horde", colonies=(), fleets=())
    return with_empire(replace(game, empires=(game.empires[0], horde)), news=news)


async def test_hundreds_of_like_stories_fold_under_one_defeat():
    async with playing(eventful(finished=400)) as player:
        await player.press("0", "t")
        assert player.find("Defeat at")[1] < player.find("starved")[1] < player.find("Finished (400)")[1]
        assert "Work 4." not in player.text
        await player.click("Finished (400)")
        assert "Work 4." in player.text
        await player.press("down", "space")
        assert "Work 4." not in player.text
        await player.press("z")
        assert "starved" not in player.text and "[+] Colonies" in player.text


async def test_the_search_narrows_as_it_is_typed_and_its_letters_are_not_commands():
    async with playing(eventful()) as player:
        await player.press("0", "t", "slash", *"FINISHED", "space", "3", "7", "q", "backspace")
        assert "1 of 43" in player.text and "Work 37" in player.text
        assert player.campaign.view.turn == 9
        await player.press("n")
        assert "No story matches" in player.text
        await player.press("escape", "escape")
        assert "43 in all" in player.text


async def test_tone_and_subject_filter_by_key_and_by_mouse():
    async with playing(eventful()) as player:
        await player.press("0", "t", "f")
        assert "2 of 43" in player.text and "Finished" not in player.text
        await player.click("s any subject")
        assert "1 of 43" in player.text and "starved" not in player.text


async def test_enter_goes_to_the_place_and_escape_comes_back_to_the_story():
    async with playing(eventful()) as player:
        await player.press("0", "t", "down", "down", "enter")
        assert player.page.TITLE == "System"
        await player.press("escape")
        assert "▸" in player.lines[player.find("starved")[1]]


@pytest.mark.quick
async def test_a_battle_is_told_round_by_round():
    async with playing(eventful()) as player:
        await player.press("0", "t", "b")
        told = [
            "The [/]Horde",
            "24 Phalanx",
            "Round 1",
            "[6] fired 41.6",
            "6 Phalanx destroyed",
            "[1] fired 13.5",
            "retreated",
        ]
        rows = [player.find(text)[1] for text in told]
        assert rows == sorted(set(rows))


async def test_the_charts_tab_draws_the_chosen_measure():
    async with playing(passed(fresh(), 3)) as player:
        await player.press("0", "t", "t", "down", "down", "down")
        assert "─ Output ─" in player.text and "20┤" in player.text and "●" in player.text


def test_the_headline_keeps_whole_sentences_or_words_within_its_width():
    news = stories(view(eventful()))
    assert "".join(span.text for span in top_story(news, 78)).endswith("against The [/]Horde.  (+41: key 0)")
    assert all(width_of(top_story(news, width)) <= width for width in range(20, 120))


async def test_a_large_window_charts_every_measure_and_a_click_enlarges_one():
    async with playing(passed(fresh(), 2), size=(160, 44)) as player:
        await player.press("0", "t", "t")
        await player.click(player.find("╭─ Wealth"))
        assert "Wealth" in player.lines[player.find("by turn")[1]]


def test_losses_are_summed_only_after_several_rounds():
    long = Battle(0, Outcome.LOST, OURS, THEIRS)
    cut = replace(OURS, forces=OURS.forces[1:]), THEIRS  # the Crete was hit in round 2
    short = Battle(0, Outcome.LOST, *(replace(side, volleys=side.volleys[:1]) for side in cut))
    assert ["Losses in all" in battle_rows(view(eventful()), battle, 80) for battle in (long, short)] == [
        True,
        False,
    ]


async def test_the_footer_says_what_escape_does_to_a_search_and_a_new_search_starts_empty():
    async with playing(eventful()) as player:
        await player.press("0", "t", "slash", *"starved")
        assert "esc stop typing" in player.lines[-1] and "show all" not in player.text
        await player.press("escape")
        assert "esc show all" in player.lines[-1] and "1 of 43" in player.text
        await player.press("slash", *"work", "space", "3", "7")
        player.find("Work 37")


def test_the_battle_report_lists_those_lost_with_their_carriers():
    bereft = replace(OURS, forces=(*OURS.forces, Tally("Marines", 9, 0, 5)))
    plain, rows = (
        battle_rows(view(eventful()), Battle(0, Outcome.LOST, side, THEIRS), 80) for side in (OURS, bereft)
    )
    ours, _ = rows[rows.index("Lost with their carriers") + 1]
    assert "".join(span.text for span in ours) == "× 5 Marines" and "Lost with their carriers" not in plain


async def test_while_a_search_is_typed_no_key_that_types_is_on_offer():
    async with playing(eventful(), size=(120, 36)) as player:
        await player.press("0", "t", "slash")
        assert "@" not in player.lines[-1] and "/" not in player.lines[-1]
        await player.press("@", "/", "-")
        player.find("@/-")
