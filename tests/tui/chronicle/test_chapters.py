from engine.base.records import replace
from engine.state.chronicle import Entry, Kind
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
