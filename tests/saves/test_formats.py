import re
from collections import defaultdict
from pathlib import Path
from typing import Literal

import msgspec
import pytest

from engine.base import schema
from engine.base.errors import BadData
from engine.base.field_types import Amount, Count, Percent, Small
from engine.base.records import Record
from engine.campaign import Campaign
from engine.rules.minds import STANDARD
from saves import codec, folder, migrations
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.states import fresh
from tests.chores import keys
from tests.chores.samples import SAMPLES, STAGES

REFERENCE = Path(__file__).parents[2] / "docs" / "saves.md"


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


@pytest.mark.slow
@pytest.mark.parametrize("stage", STAGES)
def test_a_sample_saves_as_the_same_bytes_and_plays_on(stage):
    path = SAMPLES / f"{stage}.toml"
    campaign = Campaign(folder.load(path))
    assert encode(campaign.game) == path.read_bytes()
    campaign.end_turn(STANDARD)
    resumed = Campaign(decode(parse(encode(campaign.game))))
    for each in (campaign, resumed):
        each.end_turn(STANDARD)
    assert resumed.game.turn == STAGES[stage] + 2
    assert encode(resumed.game) == encode(campaign.game)


def test_the_reference_has_a_row_with_all_the_keys_of_each_table():
    rows = [set(line.split("`")[1::2]) for line in REFERENCE.read_text(encoding="utf-8").splitlines()]
    tables = defaultdict(set)
    for path, key in keys.of_saves().items():
        if key.left_out and path.count(".") > 1:
            table, _, name = path.rpartition(".")
            tables[table] |= {name, *re.findall(r"event = (\w+)\)$", table)}
    assert [sorted(names) for names in tables.values() if not any(names <= row for row in rows)] == []
    assert {*codec.Header.__struct_fields__, *codec._Body.__struct_fields__} <= set().union(*rows)


@pytest.mark.parametrize("lists", list(keys.lists()), ids=["saves", "other files"])
def test_no_key_tag_or_choice_that_a_file_may_hold_has_changed(lists):
    file, today, remedy = lists
    assert file.exists(), "a new format needs its list of keys: ./run keys"
    pinned = keys.pinned(file)
    faults = list(keys.breaks(pinned, today))
    assert not faults, "\n".join([remedy, *faults])
    assert today == pinned, "if these are worth reading for ever: ./run keys"


def ship(*fields):
    record = msgspec.defstruct("Ship", fields, bases=(Record,), frozen=True)
    return dict(keys.keys("ship", schema.field_type_of(record)))


CREW, STANCE = ("crew", Small), ("stance", Literal["bold", "wary"], "bold")


@pytest.mark.parametrize(
    ("fields", "faults"),
    [
        ([("crew", Count, 0), ("stance", Literal["bold", "wary", "shy"], "bold"), ("flag", bool, False)], []),
        ([STANCE], ["ship.crew is gone"]),
        ([("hands", Small), STANCE], ["ship.crew is gone", "ship.hands is new and required"]),
        ([("crew", Percent), STANCE], ["ship.crew took 0 to 10000, and now takes 0 to 100"]),
        ([("crew", Amount), STANCE], ["ship.crew took 0 to 10000, and now takes 0 to 1000000000 in 1/100"]),
        ([CREW, ("stance", Literal["bold"], "bold")], ["ship.stance = wary is gone"]),
        ([CREW, STANCE[:2]], ['ship.stance was "bold" when left out, and is now required']),
        ([CREW, (*STANCE[:2], "wary")], ['ship.stance was "bold" when left out, and is now "wary"']),
    ],
)
def test_a_change_is_a_break_only_if_an_old_file_would_be_refused_or_misread(fields, faults):
    assert list(keys.breaks(ship(CREW, STANCE), ship(*fields))) == faults
