from engine.base.records import replace
from engine.state.council import Council
from engine.view.own import view_of
from saves.folder import notes_path
from saves.notes_read import NotesRead, load_notes, save_notes
from saves.player_files import scenario_game
from tests.builders.playing import playing
from tests.builders.pupil import strip
from tests.builders.states import fresh
from tui.screens.guide.notes import NOTES, first_due


def all_but(key):
    return frozenset(note.key for note in NOTES) - {key}


def test_a_note_is_due_only_while_it_matters_and_is_unread():
    game = scenario_game("first_campaign", "First", 1)
    assert first_due(view_of(game, 0), set()) is None
    at_war = replace(game, relations=(replace(game.relations[0], war=True),), council=Council(meets=12))
    assert first_due(view_of(at_war, 0), set()).key == "war"
    assert first_due(view_of(at_war, 0), {"war"}).key == "council"
    assert first_due(view_of(at_war, 0), {"war", "council"}) is None


async def test_a_note_comes_once_in_any_campaign_and_the_notes_can_be_turned_off():
    game = fresh()
    game = game.with_empire(replace(game.empires[0], advances=1))
    save_notes(NotesRead(all_but("designs")))
    async with playing(game) as player:
        await player.press("n")
        assert "Guide note: Ship designs" in strip(player)[0] and "designs" in load_notes().read
        await player.press("n")
        assert strip(player) is None
        await player.press("I", "t")
        assert load_notes().off
    save_notes(NotesRead(all_but("designs"), off=True))
    async with playing(replace(game, name="Second")) as player:
        await player.press("n")
        assert strip(player) is None


def test_a_damaged_file_of_notes_counts_as_none_read():
    save_notes(NotesRead(frozenset({"war"})))
    notes_path().write_text("read = 3")
    assert load_notes() == NotesRead()
