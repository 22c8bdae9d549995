from decimal import Decimal

import pytest
import tomli

from engine.base.records import Frozen
from engine.rules.effects import Effects
from engine.state.sources import Scope, Source
from saves.codec import decode, encode
from tests.builders.states import empire, fresh, with_empire


@pytest.mark.parametrize("scope", [Scope(), Scope(system=0), Scope(race="human")])
@pytest.mark.parametrize("last_turn", [None, 12])
def test_a_granted_source_survives_a_save(scope, last_turn):
    source = Source("Festival", Effects(regions=Frozen(commerce=-10), sight=1), scope, last_turn)
    saved = encode(with_empire(fresh(), granted=(source,)))
    assert empire(decode(tomli.loads(saved.decode(), parse_float=Decimal))).granted == (source,)
