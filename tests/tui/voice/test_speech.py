import pytest

from engine.base.records import replace
from engine.chronicle.keeping import put_news_away, write_chronicle
from engine.chronicle.reading import entries_of
from engine.chronicle.speeches import PAUSES
from engine.rules.leaders import COMMON_FACTS, FACTS, SLOT, Occasion, Voice
from engine.rules.look_ahead import Course
from engine.rules.memory import Deed
from engine.state import deals, memory, peace, politics, relations, war
from engine.state.deals import DealStep, Item, ItemKind, Terms
from engine.state.leaders import leader_of
from engine.state.relations import Treaty, TreatyStep
from engine.state.strategy import Strategy
from tests.builders.chronicles import battle
from tests.builders.met_rivals import changed
from tests.builders.playing import playing
from tests.builders.quarrels import next_door
from tests.builders.saved_games import reloaded
from tests.builders.states import rule_file, view
from tui.news.memory import grievance_text
from tui.voice.audience import current_line, quotes_of
from tui.voice.causes import deed_phrase, excuse_phrase, war_phrase
from tui.voice.facts import quote_in_chronicle
from tui.voice.speech import line_for, voice_lines

GAME = next_door("proud", turn=43)
PLACE = view(GAME).chart.systems[1].name
FLEET = memory.Incident(1, Deed.FLEET_AT_BORDER, -14, 43, 6, system=1)
CASH, FOOD, PEACE = (
    Item(ItemKind.CREDITS, 4000),
    Item(ItemKind.GOODS, 500, "food"),
    Item(ItemKind.TREATY, treaty=Treaty.ARMISTICE),
)
DECLARED = relations.WarBegun(1, 1, cause=peace.WarCause(peace.Grievance.FLEET, 1))
REFUSED = relations.Parley(1, Treaty.TRADE, TreatyStep.DECLINED, grudge=FLEET)


def hearing(game, *events):
    """The next turn, with this news."""
    return replace(write_chronicle(changed(put_news_away(game), 0, news=events)), turn=game.turn + 1)


def said(game):
    return list(quotes_of(view(game)).values())


def test_every_voice_has_its_own_lines_for_every_occasion_and_each_names_its_facts():
    lines = [(o, line) for voice in Voice for o in Occasion for line in voice_lines(voice)[o]]
    assert len({line for _, line in lines}) == len(lines) > 500
    for occasion, line in lines:
        named, own = set(SLOT.findall(line)), set(FACTS[occasion])
        assert named and named <= own | set(COMMON_FACTS) and line.isascii(), line
        assert own <= named or occasion is Occasion.AUDIENCE, line


@pytest.mark.parametrize(
    ("event", "occasion", "facts"),
    [
        (DECLARED, "declaration", [f"your fleet at {PLACE}"]),
        (replace(DECLARED, by=None), "declaration", ["the Tension between us"]),
        (relations.WarBegun(1, 0), "defiance", []),
        (REFUSED, "refusal", ["a Trade treaty", f"your fleet at {PLACE}"]),
        (
            replace(REFUSED, grudge=None, reason="Tension of 61, raised by time"),
            "refusal",
            ["a Tension of 61"],
        ),
        (relations.Parley(1, Treaty.ALLIANCE, TreatyStep.BROKEN), "betrayal", ["our Alliance"]),
        (relations.Parley(1, Treaty.TRADE, TreatyStep.SIGNED), "thanks", ["a Trade treaty"]),
        (memory.Warned(1, memory.Ultimatum(1, memory.Want.PAY, 9000, 47)), "warning", ["pay 90", "turn 47"]),
        (memory.Remembered(1, FLEET), "complaint", [PLACE]),
        (war.Conquered(1, 1, ours=True), "gloating", [PLACE]),
        (war.Conquered(1, 1), "loss", [PLACE]),
        (battle(1, 3, 40), "defeat", [PLACE, "40 units"]),
        (war.Capitulated(1, 0), "farewell", ["43 turns"]),
        (peace.TruceBroken(0, 1), "betrayed", ["our truce"]),
        (deals.Dealt(1, DealStep.OFFERED, Terms((CASH,), (FOOD,))), "offer", ["5 food for 40 credits"]),
        (deals.Dealt(1, DealStep.DEMANDED, Terms((CASH,))), "demand", ["40 credits"]),
        (deals.Dealt(1, DealStep.OFFERED, Terms((CASH,), (PEACE,))), "demand", ["40 credits for peace"]),
        (deals.Dealt(1, DealStep.OFFERED, Terms((PEACE,), (CASH,))), "plea", []),
        (
            deals.Dealt(1, DealStep.REFUSED, Terms((), (FOOD,)), "It is 3 credits short."),
            "refusal",
            ["3 credits"],
        ),
        (politics.ProtectionSought(1, 0, politics.Reply.ASKED, 2500), "offer", ["25 credits"]),
        (politics.CoalitionChanged(0, politics.CoalitionStep.FORMED, (1,)), "coalition", ["Human Empire"]),
    ],
)
def test_a_line_names_the_real_cause_place_and_figures(event, occasion, facts):
    (quote,) = said(hearing(GAME, event))
    assert quote.occasion == occasion and "{" not in quote.line
    assert all(fact.lower() in quote.line.lower() for fact in facts)


def test_a_warning_with_no_grudge_is_over_the_border_in_the_leaders_words_as_in_the_news():
    warning = memory.Ultimatum(1, memory.Want.PAY, 4000, 47)
    assert "border" in grievance_text(view(GAME), warning)
    assert "border" in deed_phrase(view(GAME), warning.grievance)


def test_every_cause_has_words():
    phrases = [deed_phrase(view(GAME), replace(FLEET, kind=kind)) for kind in Deed]
    phrases += [war_phrase(view(GAME), peace.WarCause(grievance), 1) for grievance in peace.Grievance]
    assert all(
        phrase.startswith(("your ", "the ", "our "))
        for phrase in (*phrases, *map(excuse_phrase, politics.Excuse))
    )


def test_no_line_comes_twice_until_all_have_come_once():
    game, heard, deck = GAME, [], len(voice_lines(Voice.PROUD)[Occasion.REFUSAL])
    for _ in range(deck + 1):
        game = hearing(game, REFUSED, REFUSED)
        heard += [quote.line for quote in said(game)]
    assert len(set(heard)) == deck and heard[deck:] == heard[:1]


def test_a_leader_keeps_quiet_for_a_while_after_gloating():
    game, spoke, pause = GAME, [], PAUSES[Occasion.GLOATING]
    for _ in range(pause + 2):
        game = hearing(game, war.Conquered(1, 1, ours=True))
        spoke.append(len(said(game)))
    assert spoke == [1, *[0] * pause, 1]


def test_the_news_the_chronicle_and_a_reloaded_save_give_the_same_line():
    game = hearing(hearing(hearing(GAME, DECLARED), peace.PeaceMade(0, 1)), DECLARED)
    later = view(hearing(game))
    first, peace_line, second = (quote_in_chronicle(later, entry) for entry in entries_of(later))
    assert [second] == said(game) == said(reloaded(game)) and first != second
    assert "2 turns" in peace_line.line


def test_a_rule_file_gives_lines_and_a_players_name_stays_text():
    rules = rule_file('personalities.proud.lines.greeting = ["{you}? {us} means {aim}."]')
    game = changed(replace(GAME, rules=rules), 0, name="{aim} & co")
    line = line_for(view(game), leader_of(game, 1), Occasion.GREETING, {})
    assert line == "{aim} & co? Rival 1 means to leave great works."


async def test_the_news_and_the_leaders_tab_show_who_speaks_and_lead_to_diplomacy():
    game = changed(hearing(GAME, REFUSED), 1, strategy=Strategy(Course.GUARD, GAME.turn, 0))
    name, words = leader_of(game, 1).name, " ".join(current_line(view(game), 1).split()[:3])
    async with playing(game) as player:
        await player.press("0", "tab")
        await player.click("declines")
        assert name in player.text and words in player.text
        await player.click("Leaders")
        assert words in player.text and "Wants to leave great works" in player.text
        assert "Arming. Its yards" in player.text
        await player.press("down")
        assert "You decide for your own leader" in player.text
        await player.press("up", "enter")
        assert player.page.TITLE == "Diplomacy"
