"""Each great moment has a card of its own, which names its real places and figures."""

import pytest

from engine.base.records import Frozen, replace
from engine.state.chronicle import Entry, Kind
from engine.state.war import Outcome
from tests.builders.states import view
from tests.builders.wars import with_rival
from tui.look import Look
from tui.look.inks import Ink
from tui.screens.cards.face import paint_card, size_of
from tui.screens.cards.pictures import PICTURES, WIDTH, Scene
from tui.screens.cards.sketches import SKETCHES
from tui.screens.cards.wording import card_for
from tui.widgets.canvas import Canvas

VIEW = view(with_rival())
HOME, THEIRS = (VIEW.chart.systems[system].name for system in (VIEW.empire.home, 1))
FOUGHT = {"count": 41, "our_losses": 7, "their_losses": 19}
CASES = [
    (Entry(9, Kind.CONTACT, seats=(1,)), Scene.CONTACT, f"It holds {THEIRS}, with 4 Census."),
    (Entry(9, Kind.WAR, seats=(1,), by=1), Scene.WAR, "Rival 1 declared war on you."),
    (Entry(9, Kind.WAR, seats=(1,), by=0), Scene.WAR, "You have declared war on the Rival 1."),
    (Entry(9, Kind.BATTLE, 1, (1,), outcome=Outcome.WON, **FOUGHT), Scene.BATTLE, "lost 7 and they lost 19"),
    (Entry(9, Kind.BATTLE, 1, (1,), outcome=Outcome.LOST, **FOUGHT), Scene.BATTLE, "You were beaten by"),
    (Entry(9, Kind.CONQUEST, 1, (1,), count=4), Scene.CONQUEST, f"{THEIRS} from the Rival 1, with 4 Census"),
    (Entry(9, Kind.LOSS, VIEW.empire.home, (1,)), Scene.LOSS, f"have taken {HOME}, your home."),
    (Entry(9, Kind.FAMINE, VIEW.empire.home, count=3), Scene.FAMINE, f"at {HOME}, and in 2 colonies more."),
    (Entry(9, Kind.GREAT_WORK, 1, name="Seed Vault"), Scene.GREAT_WORK, "A crop for every soil."),
    (Entry(9, Kind.SECRET, 1, name="oracle", count=1), Scene.SECRET, 'The choice was "Ask for a teacher".'),
    (Entry(9, Kind.WORLD, 1, (1,), name="guarded_world"), Scene.SECRET, "Rival 1 holds the guarded world."),
    (Entry(9, Kind.BEACON, 1, (0,), name="lit"), Scene.BEACON, "for 10 turns, you win. It needs 250 energy"),
    (Entry(9, Kind.BEACON, 1, (1,), name="lit"), Scene.BEACON, "A blockade puts it out"),
    (Entry(9, Kind.BEACON, 1, name="lit"), Scene.BEACON, "Strangers have finished"),
    (Entry(111, Kind.BEACON, 1, (1,), name="lit"), Scene.BEACON, "too late"),
    (Entry(9, Kind.FALL, seats=(1,), by=0), Scene.FALL, "Rival 1 capitulated to you."),
    (Entry(9, Kind.FALL, seats=(0,)), Scene.FALL, "You ran out of colonies and convoys."),
]


@pytest.mark.parametrize(("entry", "scene", "said"), CASES)
def test_a_card_shows_all_of_its_words_in_pixels_and_in_ascii(entry, scene, said):
    card = card_for(VIEW, entry)
    assert card.scene is scene and said in card.text
    assert card.text.endswith(".") and ".." not in card.text
    for look in (Look(), Look(ascii=True)):
        paint_card(canvas := Canvas.blank(*size_of(card), look=look), card, 0)
        shown = " ".join(" ".join(line[1:-1] for line in canvas.lines()).split())
        assert card.text in shown and card.title in shown and f"turn {entry.turn}" in shown
        assert card.quote is None or (card.quote.line in shown and card.quote.leader.name in shown)
        assert ("▀" in shown) != look.ascii


def test_a_war_has_one_card_for_a_string_of_losses_and_another_for_the_home():
    first, quiet = Entry(9, Kind.LOSS, 1, (1,)), VIEW.rules.warnings.quiet_turns
    after = replace(VIEW, chronicle=replace(VIEW.chronicle, entries=(first,)))
    assert card_for(after, replace(first, turn=9 + quiet)) is None
    assert card_for(after, replace(first, turn=10 + quiet))
    assert card_for(after, replace(first, turn=10, system=VIEW.empire.home))


def told(*entries):
    return replace(VIEW, chronicle=replace(VIEW.chronicle, entries=entries))


def test_a_long_war_has_one_card_for_its_conquests_and_the_next_war_has_another():
    war, first = Entry(5, Kind.WAR, seats=(1,)), Entry(9, Kind.CONQUEST, 1, (1,), count=3)
    later, peace = replace(first, turn=40), Entry(20, Kind.PEACE, seats=(1,))
    assert card_for(told(war, first), later) is None
    assert card_for(told(war, first, peace, replace(war, turn=35)), later)


def test_a_small_colony_that_changes_hands_has_a_card_only_the_first_time():
    def has_card(entry, colonies, is_first=False):
        view = told() if is_first else told(replace(entry, turn=9))
        held = (replace(VIEW.empire.colonies[0], people=Frozen({VIEW.empire.race: 2})),) * colonies
        return bool(card_for(replace(view, empire=replace(view.empire, colonies=held)), entry))

    won, lost = Entry(50, Kind.CONQUEST, 1, (1,), count=2), Entry(50, Kind.LOSS, 1, (1,))
    assert has_card(won, 10) and not has_card(won, 11) and has_card(won, 11, is_first=True)
    assert has_card(lost, 9) and not has_card(lost, 10) and has_card(lost, 10, is_first=True)
    assert has_card(replace(lost, system=VIEW.empire.home), 10)


def test_the_guarded_world_has_one_card_when_it_is_first_taken():
    conquest, prize = Entry(9, Kind.CONQUEST, 1, (1,)), Entry(9, Kind.WORLD, 1, (0,), name="guarded_world")
    seen = told(replace(prize, turn=2, seats=(1,)), conquest, prize)
    assert card_for(seen, prize) and card_for(seen, conquest) is None
    assert card_for(seen, replace(prize, turn=30)) is None


def test_a_lesser_entry_has_no_card():
    assert card_for(VIEW, Entry(9, Kind.TECH_LEVEL, count=2)) is None
    assert card_for(VIEW, Entry(9, Kind.BEACON, 1, (1,), name="begun")) is None


def test_every_scene_has_its_own_picture_and_its_own_sketch():
    assert len({frozenset(PICTURES[scene](Ink.CYAN, Ink.PINK).items()) for scene in Scene}) == len(Scene)
    assert len({tuple(SKETCHES[scene]) for scene in Scene}) == len(Scene)
    assert all(row.isascii() and len(row) <= WIDTH for rows in SKETCHES.values() for row in rows)
