from pathlib import Path

import pytest

from engine import schema
from engine.campaign import Campaign
from engine.errors import BadData
from engine.rules.minds import STANDARD
from engine.state import news
from saves import codec, migrations, store
from saves.codec import decode, encode
from saves.files import parse
from tests.engine.states import fresh
from tests.saves.sampling import SAMPLES, STAGES

REFERENCE = Path(__file__).parents[2] / "docs" / "saves.md"


@pytest.mark.parametrize("number", range(1, migrations.FORMAT + 1))
def test_a_save_of_each_format_loads_and_plays_on(number):
    path = Path(__file__).parent / "formats" / f"{number}.toml"
    assert parse(path.read_bytes())["format"] == number
    campaign = Campaign(store.load(path))
    turn = campaign.game.turn
    campaign.end_turn()
    saved = parse(encode(campaign.game))
    assert (saved["format"], saved["turn"]) == (migrations.FORMAT, turn + 1)


def moving(old, new):
    def step(table):
        table[new] = table.pop(old)
        return table

    return step


@pytest.fixture
def format_3(monkeypatch):
    """As if `lanes` had been `roads` in format 1, and `ways` in format 2."""
    monkeypatch.setattr(migrations, "STEPS", {1: moving("roads", "ways"), 2: moving("ways", "lanes")})
    monkeypatch.setattr(migrations, "FORMAT", 3)


@pytest.mark.parametrize(("number", "key"), [(1, "roads"), (2, "ways"), (3, "lanes")])
def test_an_older_save_goes_through_each_later_step_in_order(format_3, number, key):
    table = moving("lanes", key)(parse(encode(fresh())))
    assert decode({**table, "format": number}) == fresh()


def test_a_save_that_a_step_cannot_handle_is_refused_in_words(format_3):
    with pytest.raises(BadData, match=r"not laid out as a save of format 1.*roads"):
        decode({**parse(encode(fresh())), "format": 1})


@pytest.mark.parametrize("stage", STAGES)
def test_a_sample_saves_as_the_same_bytes_and_plays_on(stage):
    path = SAMPLES / f"{stage}.toml"
    campaign = Campaign(store.load(path))
    assert encode(campaign.game) == path.read_bytes()
    campaign.end_turn(STANDARD)
    resumed = Campaign(decode(parse(encode(campaign.game))))
    for each in (campaign, resumed):
        each.end_turn(STANDARD)
    assert resumed.game.turn == STAGES[stage] + 2
    assert encode(resumed.game) == encode(campaign.game)


def tables(kind):
    """The keys of each table that a value of this kind can hold, with its tag if it has one."""
    match kind:
        case schema._Fields():
            yield frozenset({*kind.kinds, kind.record.__struct_config__.tag} - {None})
            for inner in kind.kinds.values():
                yield from tables(inner)
        case schema._Items() | schema._Table():
            yield from tables(kind.item)
        case schema._Tagged():
            for record in kind.records.values():
                yield from tables(schema.kind_of(record))
        case news._AnyEvent():
            yield from tables(news._union())


def test_the_reference_has_a_row_with_all_the_keys_of_each_table():
    rows = [set(line.split("`")[1::2]) for line in REFERENCE.read_text(encoding="utf-8").splitlines()]
    saved = {*tables(schema.kind_of(codec.Header)), *tables(schema.kind_of(codec._Body))}
    assert [sorted(keys) for keys in saved if not any(keys <= row for row in rows)] == []
