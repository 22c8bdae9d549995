"""What befell a planet. `output` is what that added to the turn's output; `wrecked` has each lost MULE."""

from engine.base.field_types import Goods, ResourceKey, Signed, Small, Square, SystemId, TerrainKey
from engine.base.records import Frozen
from engine.rules.events import CardKey, WeatherKey
from engine.state.news import News

Output = Frozen[ResourceKey, Signed]


class CardDrawn(News, frozen=True):
    system: SystemId
    planet: Small
    card: CardKey
    struck: tuple[Square, ...] = ()  # for a quake, where the mountain was and where it is
    swayed: tuple[Square, ...] = ()  # the MULEs whose yields it changed
    wrecked: tuple[ResourceKey, ...] = ()
    burnt: Goods = Frozen()
    foiled: bool = False
    output: Output = Frozen()


class Weathered(News, frozen=True):
    system: SystemId
    planet: Small
    weather: WeatherKey
    square: Square
    terrain: TerrainKey
    receded: bool = False
    wrecked: tuple[ResourceKey, ...] = ()
    output: Output = Frozen()


class Varied(News, frozen=True):
    system: SystemId
    planet: Small
    output: Output = Frozen()


PlanetEvent = CardDrawn | Weathered | Varied
