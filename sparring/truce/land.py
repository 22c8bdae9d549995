"""Puts MULEs where they do most for a Beacon, which is mostly in one large field to a planet."""

from collections.abc import Iterator
from dataclasses import dataclass

from sparring.seat import Seat, Table

Square = tuple[int, int]
Wares = dict[str, float]

WARES = ("food", "energy", "smithore", "crystite")
# The manual's yields of food, energy and smithore, by a terrain's sign. None cannot be mined.
_YIELDS: dict[str, tuple[int, int, int | None]] = {
    ".": (2, 3, 1),
    "~": (4, 2, None),
    "1": (1, 1, 2),
    "2": (1, 1, 3),
    "3": (1, 1, 4),
    ":": (0, 4, 1),
    "%": (3, 1, 0),
    "-": (1, 2, 2),
    "#": (0, 3, None),
}
_LIKED, _HATED = ("ice", "deadlands", "exotic"), ("jungle", "swamp", "oceanic")  # by the Tessel
_SIGNS = {ware[0].upper(): ware for ware in WARES}
_STORE = (2, 4)
_MOST = 8  # units from one plot


def _steps(a: Square, b: Square) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _beside(square: Square) -> tuple[Square, ...]:
    row, column = square
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def _squares(rows: list[str]) -> dict[Square, str]:
    return {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}


@dataclass
class Field:
    """One opened planet, as its colony sees it."""

    system: int
    planet: int
    taste: float
    ground: dict[Square, str]
    plots: dict[Square, str]
    readings: dict[Square, int]

    def __post_init__(self) -> None:
        self.mules = {square: _SIGNS[sign] for square, sign in self.plots.items() if sign in _SIGNS}
        self.deposits = {square: self._deposit(square) for square in self.ground}

    def _deposit(self, square: Square) -> float:
        """Guesses an unread plot from the readings, since a bloom falls by a level with each step."""
        if square in self.readings:
            return self.readings[square]
        least = max((level - _steps(square, at) for at, level in self.readings.items()), default=0)
        most = min((level + _steps(square, at) for at, level in self.readings.items()), default=4)
        return min(max(least, 0) + 0.7, (max(least, 0) + most) / 2)

    def base(self, square: Square, ware: str) -> float | None:
        sign = self.ground[square]
        if sign not in _YIELDS or (ware == "crystite" and sign == "~"):
            return None
        return self.deposits[square] if ware == "crystite" else _YIELDS[sign][WARES.index(ware)]

    def crop(self, ware: str, mules: dict[Square, str]) -> float:
        """Returns the units made. The bonus for every third plot is smoothed, so that fields get begun."""
        field = {square for square, good in mules.items() if good == ware}
        units = sum(
            min(_MOST, (self.base(s, ware) or 0) + (not field.isdisjoint(_beside(s))) + (len(field) - 1) / 3)
            for s in field
        )
        return units * self.taste

    def moves(self, prices: Wares) -> Iterator[tuple[float, Square, str]]:
        """Yields the gain of each MULE that could be placed or refitted."""
        now = {ware: self.crop(ware, self.mules) for ware in WARES}
        for square in self.ground:
            old = self.mules.get(square)
            for ware in WARES:
                if ware == old or self.base(square, ware) is None:
                    continue
                mules = self.mules | {square: ware}
                gain = sum(prices[w] * (self.crop(w, mules) - now[w]) for w in (ware, old) if w)
                fuel = (ware != "energy") - (old not in (None, "energy"))
                room = max((self.base(s, ware) or 0 for s in _beside(square) if s in self.ground), default=0)
                near = 0.05 * room - 0.03 * _steps(square, _STORE)
                yield gain - fuel * prices["energy"] + near, square, ware

    def place(self, square: Square) -> Table:
        return {"system": self.system, "planet": self.planet, "square": f"{square[0] + 1},{square[1] + 1}"}


def fields(seat: Seat) -> list[Field]:
    planets = {system["id"]: system["planets"] for system in seat.view["systems"]}
    return [
        Field(
            colony["system"],
            site["planet"],
            1 + 0.25 * ((kind in _LIKED) - (kind in _HATED)),
            _squares(site["terrain"]),
            _squares(site["plots"]),
            {square: int(sign) for square, sign in _squares(site["readings"]).items() if sign.isdigit()},
        )
        for colony in seat.view["colonies"]
        for site in colony["sites"]
        for kind in [planets[colony["system"]][site["planet"]]]
    ]


def harvest(land: list[Field]) -> Wares:
    """Returns about what the MULEs make outside a lean season."""
    return {ware: sum(field.crop(ware, field.mules) for field in land) for ware in WARES}


def farm(seat: Seat, land: list[Field], prices: Wares, *, refits: int, least: float) -> None:
    """Gives each colony its best new MULE, and then makes the best few refits that gain `least` or more."""
    moves = [(gain, field, square, ware) for field in land for gain, square, ware in field.moves(prices)]
    moves.sort(key=lambda move: -move[0])
    served: set[int] = set()
    full: set[int] = set()
    for gain, field, square, ware in moves:
        claims = field.plots[square] == "."
        if square in field.mules or field.system in served or (claims and field.system in full) or gain < 1:
            continue
        if seat.give("place_mule", **field.place(square), good=ware):
            served.add(field.system)
        elif claims:
            full.add(field.system)
    for gain, field, square, ware in moves:
        wanted = refits and gain >= least and square in field.mules and field.system not in served
        if wanted and seat.give("place_mule", **field.place(square), good=ware):
            served.add(field.system)
            refits -= 1


def prospect(seat: Seat, land: list[Field]) -> None:
    """Assays the likeliest unread plot of each colony, the nearer the better."""
    for system in sorted({field.system for field in land}):
        unread = [
            (field.deposits[s] * field.taste - 0.08 * _steps(s, _STORE), index, s)
            for index, field in enumerate(land)
            if field.system == system
            for s in field.ground
            if s not in field.readings and field.base(s, "crystite") is not None
        ]
        if unread:
            _, index, square = max(unread)
            seat.give("assay", **land[index].place(square))
