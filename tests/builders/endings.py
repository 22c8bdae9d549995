"""A campaign that ends with the next turn."""

from engine.base.records import replace
from tests.builders.states import generated, with_stock

LAST_TURN = replace(with_stock(generated(systems=24, rivals=2), credits=90_000, food=50, energy=50), turn=120)
