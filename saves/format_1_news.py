"""The part of the migration from format 1 that turns the names in news into seats and systems."""

import re
from typing import Any

from engine.base.errors import within
from engine.base.field_types import normal_key
from engine.base.schema import with_normal_keys
from engine.rules.tables import Table
from engine.state.fleet import NATIVES, RAIDERS
from engine.state.galaxy import NUMERALS
from engine.state.news import FIRST_STRAY, PLACE

# By event, the keys that hold an empire's name.
_NAME_KEYS = {
    "capitulated": ("loser", "victor"),
    "conquered": ("other",),
    "eliminated": ("seat",),
    "foreign_assay": ("empire",),
    "haggled": ("other",),
    "may_capitulate": ("victor",),
    "met": ("other",),
    "parley": ("other",),
    "war_begun": ("other", "by", "ally"),
}
_RENAMED_KEYS = {
    "ascendant": {"census": "held", "galaxy_census": "total"},
    "eliminated": {"name": "seat"},
}


def with_news_by_seat(save: Table) -> list[Table]:
    """Returns the save's empires, with their news as format 2 holds it."""
    empires, systems = _tables(save, "empires"), _tables(save, "systems")
    for seat, empire in enumerate(empires):
        if "news" in empire:
            with within("empires", seat):
                empire |= _Reader(seat, empires, systems).rewritten()
    return empires


def _tables(holder: Table, key: str) -> list[Table]:
    tables = []
    for place, table in enumerate(holder[key]):
        with within(key, place):
            tables.append(with_normal_keys(table))
    return tables


class _Reader:
    """Reads one empire's news, with the names that this empire knew."""

    def __init__(self, seat: int, empires: list[Table], systems: list[Table]) -> None:
        self._seat, self._empire = seat, empires[seat]
        self._names = [empire["name"] for empire in empires]
        self._stars = [system["name"] for system in systems]
        self._strays: dict[str, int] = {}
        self._renamed = {int(id): name for id, name in self._empire.get("names", {}).items()}

    def rewritten(self) -> Table:
        news = [self._event(event) for event in _tables(self._empire, "news")]
        return {"news": news, "stray_names": list(self._strays)} if self._strays else {"news": news}

    def _event(self, old: Table) -> Table:
        kind = normal_key(old["event"])
        event = {_RENAMED_KEYS.get(kind, {}).get(key, key): value for key, value in old.items()}
        for key in _NAME_KEYS.get(kind, ()):
            if key in event:
                # A scenario may give two empires one name, and these keys never mean the hearer.
                is_foreign = key in ("other", "empire") or kind == "may_capitulate"
                event[key] = self._owner(event[key], is_foreign, event.get("system"))
        if kind == "battle":
            for key in ("ours", "theirs"):
                side = with_normal_keys(event[key])
                owners = self._side(side.pop("name"), key == "theirs", event["system"])
                event[key] = {"owners": owners, **side}
        elif kind == "foreign_assay":
            event |= self._planet(event.pop("place"))
        elif kind == "courted":
            star = self._renamed.get(system := int(event["system"]), self._stars[system])
            if event["other"].endswith(f" {star}"):
                event["other"] = event["other"].removesuffix(star) + PLACE
        return event

    def _owners(self, is_foreign: bool, system: Any) -> dict[str, int]:
        """Returns the owner of each name. The hearer has a shared name, unless a foreigner is meant."""
        seats = {name: seat for seat, name in enumerate(self._names) if seat != self._seat}
        own = {self._names[self._seat]: self._seat}
        owners = own | seats if is_foreign else seats | own
        if system is None:
            return owners
        return {"Raiders": RAIDERS, f"Natives of {self._stars[int(system)]}": NATIVES} | owners

    def _owner(self, name: str, is_foreign: bool, system: Any) -> int:
        """Returns the owner with this name. A name that nobody has is kept as text."""
        if (owner := self._owners(is_foreign, system).get(name)) is not None:
            return owner
        return self._strays.setdefault(name, FIRST_STRAY - len(self._strays))

    def _side(self, title: str, is_foreign: bool, system: Any) -> list[int]:
        """Returns the allies in a side's name. A name may contain "and", so the longest is tried first."""
        owners = self._owners(is_foreign, system)
        any_name = "|".join(map(re.escape, sorted(owners, key=len, reverse=True)))
        names = re.findall(f"({any_name})(?: and |$)", title)
        if names and " and ".join(names) == title:
            return [owners[name] for name in names]
        return [self._owner(title, is_foreign, system)]

    def _planet(self, name: str) -> Table:
        """Returns the keys for a planet's name, such as "Slag II", or none for an uncharted planet."""
        star, _, numeral = name.rpartition(" ")
        charted = {self._stars[int(id)]: id for id in self._empire["explored"]}
        charted |= {given: id for id, given in self._renamed.items()}
        if star not in charted or numeral not in NUMERALS:
            return {}
        planet = NUMERALS.index(numeral)
        return {"system": charted[star], "planet": planet} if planet else {"system": charted[star]}
