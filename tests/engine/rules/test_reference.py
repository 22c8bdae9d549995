import pytest

from engine.base.field_types import Small
from engine.base.records import Record
from engine.rules.effects import Effects
from engine.rules.loading import default_rules
from engine.rules.model import Rules
from tests.chores.reference import PAGE, fields, meanings, record_in, reference


def records(record):
    inner = filter(None, map(record_in, fields(record).values()))
    return {record}.union(*map(records, inner))


class Sample(Record, frozen=True):
    beside: Small  # said beside
    bare: Small
    # said above
    above: Small


def test_a_meaning_is_the_comment_beside_a_field_or_above_it():
    assert meanings(Sample) == {"beside": "said beside", "bare": "", "above": "said above"}


def test_every_key_of_the_rules_has_a_meaning():
    assert Effects in records(Rules)
    bare = [(r.__name__, name) for r in records(Rules) for name in fields(r) if not meanings(r)[name]]
    assert not bare


def test_the_reference_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run `./run reference`"


@pytest.mark.parametrize(
    "row",
    [
        f"| `year` | 1 to 10,000 | `{default_rules().colonies.year}` |",
        "| `diet` | goods | **required** |",
        "| `life.wildlife.fewest` | 0 to 50 | `2` |",
        "| `mules` | resource → -10,000 to 10,000 |  |",
    ],
)
def test_a_key_comes_with_its_type_and_default(row):
    assert row in reference()
