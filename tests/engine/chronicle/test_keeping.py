from engine.base.records import replace
from engine.chronicle.borders import holders_now, note_borders
from engine.chronicle.earlier_news import file_news
from engine.chronicle.keeping import write_chronicle
from engine.chronicle.reading import entries_of, last_turns_entries
from engine.chronicle.replay import final_territories, replay_of
from engine.orders.diplomacy import DeclareWar
from engine.state import news
from engine.state.chronicle import Entry, Kind
from engine.state.peace import Grievance, WarCause
from engine.view.own import view_of
from tests.builders.chronicles import decided
from tests.builders.met_rivals import changed, related, strangers
from tests.builders.states import give, home, passed, view, with_colony, with_empire


def test_a_war_that_the_player_declares_is_there_at_once_and_is_kept_once():
    game = give(related(), DeclareWar(1))
    war = Entry(1, Kind.WAR, seats=(1,), by=0, cause=WarCause(Grievance.NONE))
    assert entries_of(view(game)) == [war]
    assert war in last_turns_entries(view(game := passed(game)))
    assert [entry for entry in entries_of(view(passed(game))) if entry.kind is Kind.WAR] == [war]
    assert not view_of(game, 1).chronicle.entries


def test_the_lead_is_noted_as_a_year_ends_if_it_has_changed_among_those_met():
    game = with_colony(related(), productivity=100)
    unmet = changed(game, 2, advances=1000)
    assert not write_chronicle(replace(unmet, turn=11)).chronicle.entries
    game = write_chronicle(replace(unmet, turn=12))
    game = write_chronicle(replace(game, turn=24))
    game = write_chronicle(replace(changed(game, 1, advances=500), turn=36))
    assert [(entry.turn, entry.seats) for entry in game.chronicle.entries] == [(12, (0,)), (36, (1,))]


def filed(items):
    game = with_empire(strangers(), news=(news.DidNotGrow(0, 1, 0), *[news.Grew(0, 2)] * items))
    for turn in range(2, 32):
        game = file_news(replace(game, turn=turn))
    return [(earlier.turn, len(earlier.news)) for earlier in game.earlier_news]


def test_twelve_turns_of_news_are_kept_or_fewer_if_they_were_busy():
    assert filed(0) == []
    assert filed(1) == [(turn, 1) for turn in range(19, 31)]
    assert filed(100) == [(turn, 100) for turn in range(26, 31)]
    assert filed(900) == [(29, 900), (30, 900)]


def test_the_replay_gives_each_turns_holders_from_changes_alone():
    start, colony = strangers(), home(strangers())
    taken = changed(with_empire(start, colonies=()), 1, colonies=(*start.empires[1].colonies, colony))
    turns, game = [start, start, taken, changed(taken, 2, colonies=())], start
    for turn, state in enumerate(turns):
        game = note_borders(replace(state, borders=game.borders), turn)
    assert [change.turn for change in game.borders] == [0, 2, 3]
    assert game.borders[1].taken == {colony.system: 1}
    assert replay_of(game) is None
    replay = replay_of(replace(game, verdict=decided().verdict))
    assert [replay.on(turn).holders for turn in range(4)] == [holders_now(state) for state in turns]


def test_playing_on_after_the_verdict_lifts_no_more_fog():
    later = passed(changed(decided(), 1, colonies=()))
    assert final_territories(later).holders == holders_now(decided()) != holders_now(later)
    assert (replay_of(later).first, replay_of(later).last) == (113, 120)
