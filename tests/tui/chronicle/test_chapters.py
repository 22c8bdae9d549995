from engine.base.records import replace
from engine.state.chronicle import Entry, Kind
from engine.state.fleet import NATIVES
from engine.state.war import Outcome
from tests.builders.chronicles import remembering
from tests.builders.met_rivals import changed, strangers
from tests.builders.states import charted, view
from tui.chronicle.chapters import chapters


def told(*entries):
    game = changed(charted(replace(strangers(), turn=40)), 1, name="Rival")
    return chapters(view(remembering(game, *entries)))


def test_a_war_reads_as_a_story_by_year():
    a, b, c = [id for id in range(4) if id != strangers().empires[0].home][:3]
    name = {system.id: system.name for system in strangers().galaxy.systems}
    years = told(
        Entry(12, Kind.WAR, seats=(1,), by=1),
        Entry(12, Kind.LOSS, a, (1,)),
        Entry(13, Kind.CONQUEST, b, (1,)),
        Entry(14, Kind.TECH_LEVEL, count=2),
        Entry(15, Kind.CONQUEST, c, (1,)),
        Entry(25, Kind.CONQUEST, a, (1,)),
        Entry(26, Kind.PEACE, seats=(1,)),
        Entry(37, Kind.WAR, seats=(1,), by=0),
    )
    assert [year.year for year in years] == [1, 2, 3, 4] and years[0].title == "War with Rival"
    assert [(passage.turns, passage.text) for year in years for passage in year.passages] == [
        ("12", "Rival declared war on us."),
        ("12", f"We lost {name[a]} to Rival."),
        ("13-15", f"We took {name[b]} and {name[c]} from Rival."),
        ("14", "Our research reached Tech Level 2."),
        ("25", f"We won back {name[a]} from Rival."),
        (
            "26",
            "We made peace with Rival, after 15 turns of war in which we took 3 systems and lost 1. "
            "Each side kept what it held.",
        ),
        ("37", "We declared war on Rival once more."),
    ]


def test_every_kind_has_a_title_and_a_sentence_of_its_own():
    names = {Kind.DILEMMA: "{place} was given a charter.", Kind.COALITION: "formed"}
    names |= {Kind.SECRET: "oracle", Kind.WORLD: "guarded_world", Kind.BEACON: "lit"}
    counts = {Kind.SECRET: 1}
    entries = (Entry(5, k, 3, (1, 2), name=names.get(k, "Star Forge"), count=counts.get(k, 5)) for k in Kind)
    years = [told(entry)[0] for entry in entries]
    texts = {year.passages[0].text for year in years}
    assert len(texts) == len({year.title for year in years}) == len(Kind)
    assert all(text[0].isupper() and text.endswith(".") for text in texts)


def texts(*entries):
    return [passage.text for year in told(*entries) for passage in year.passages]


def places():
    """Returns four systems other than the home, and their names."""
    systems = [system for system in strangers().galaxy.systems if system.id != strangers().empires[0].home]
    return [system.id for system in systems[:4]], [system.name for system in systems[:4]]


def test_a_year_of_four_swings_is_told_by_its_outcome():
    (a, b, c, _), (first, second, third, _) = places()
    moves = (Kind.CONQUEST, a), (Kind.LOSS, b), (Kind.CONQUEST, c), (Kind.LOSS, a)
    entries = [Entry(13 + turn, kind, system, (1,)) for turn, (kind, system) in enumerate(moves)]
    assert len(texts(*entries[:3])) == 3
    assert texts(*entries) == [
        f"The war with Rival swung to and fro. We gained {third}. We lost {second}. "
        f"{first} changed hands, and changed back."
    ]


def test_conquests_share_a_sentence_across_a_battle_but_not_across_a_peace():
    (a, b, *_), (first, second, *_) = places()
    taken, later = Entry(13, Kind.CONQUEST, a, (1,)), Entry(16, Kind.CONQUEST, b, (1,))
    battle = Entry(14, Kind.BATTLE, b, (1,), outcome=Outcome.WON, count=50, our_losses=9, their_losses=8)
    conquests, fight = texts(taken, battle, later)
    assert conquests == f"We took {first} and {second} from Rival." and "at a heavy price" in fight
    assert len(texts(taken, Entry(14, Kind.PEACE, seats=(1,)), later)) == 3


def test_the_capture_of_the_guarded_world_is_told_once():
    (a, *_), (name, *_) = places()
    held = Entry(13, Kind.WORLD, a, (0,), name="guarded_world")
    assert texts(Entry(13, Kind.CONQUEST, a, (1,)), held) == [
        f"We took {name} (the guarded world) from Rival."
    ]


def test_a_years_revolts_share_a_sentence_and_rebels_are_not_natives():
    (a, b, c, _), (first, second, third, _) = places()
    natives, rebels = Entry(13, Kind.CONQUEST, c, (NATIVES,)), Entry(16, Kind.CONQUEST, a, (NATIVES,))
    assert texts(natives, Entry(14, Kind.REVOLT, a), Entry(15, Kind.REVOLT, b), rebels) == [
        f"We took {third} from the natives.",
        f"{first} and {second}, which we had conquered, rose against us and declared themselves free.",
        f"We won back {first} from the rebels.",
    ]


def test_a_years_great_works_share_a_sentence_and_a_surrender_names_its_spoils():
    (a, *_), (name, *_) = places()
    works = (Entry(13, Kind.GREAT_WORK, a, name=work) for work in ("Star Forge", "Ring City"))
    assert texts(*works, Entry(14, Kind.FALL, seats=(1,), by=0, count=9)) == [
        f"We finished 2 great works at {name}: Star Forge and Ring City.",
        "Rival surrendered to us. It handed over 9 systems.",
    ]


def test_a_year_is_named_after_its_war_or_peace_and_not_the_council_natives_or_a_failed_coalition():
    lesser = (
        Entry(13, Kind.COUNCIL, count=25),
        Entry(14, Kind.CONQUEST, places()[0][0], (NATIVES,)),
        Entry(15, Kind.COALITION, seats=(1,), name="collapsed"),
    )
    assert told(*lesser, Entry(16, Kind.PEACE, seats=(1,)))[0].title == "Peace with Rival"
