"""Puts the values of one set of rules into words, with links."""

from collections.abc import Iterable, Mapping
from operator import attrgetter

from engine.base import schema
from engine.base.amounts import units
from engine.rules.economy import CARE
from engine.rules.effects import Effects
from engine.rules.minds import EXPERT, IDLE, NOVICE, STANDARD
from engine.rules.model import Rules
from engine.rules.wording import effects_text, goods_text
from tui.encyclopedia.entry import Block, Facts, Link, Paragraph, link
from tui.look.inks import Ink
from tui.widgets.spans import Line, Span, spans_of, width_of

# The concept that explains each effect which is a plain number.
EFFECT_TOPICS = {
    **dict.fromkeys(("diagonals", "crowding", "solitude", "learning"), "yields"),
    **dict.fromkeys(("dishes", "helpings", "tonics"), "menus"),
    **dict.fromkeys(("specialists", "generalists"), "sliders"),
    **dict.fromkeys(("rationing", "feasting"), "commons"),
    **dict.fromkeys(("markup", "markdown", "guarantee"), "store"),
    "refits": "mules",
    "auctions": "auctions",
    "leftovers": "rations",
    "hothouses": "away_teams",
    "hardiness": "lean_seasons",
    "biogas": "stocks",
    "first_call": "standing_orders",
    "informers": "market_day",
    "main_crop": "plots",
    "side_crops": "plots",
    "halls": "capacity",
    "roofless": "growth",
    "walls": "siege",
    "partners": "treaties",
    "war_spread": "war",
    "salvage": "war",
    "capacity": "capacity",
    "raw": "raw",
    "growth": "growth",
    "morale": "morale",
    "plots": "plots",
    "field_time": "field_time",
    "explore": "exploring",
    "supply_range": "supply",
    "endurance": "supply",
    "sight": "sight",
    "treaty": "treaties",
    "assay_reach": "assays",
    "slips": "units",
    "cooking": "menus",
    "foraging": "away_teams",
    "defences": "siege",
    "room": "buildings",
    "spares": "units",
    "apprentices": "productivity",
    "capital": "ruling",
    "pilots": "lanes",
    "gate": "lanes",
    "sling": "lanes",
    "probes": "exploring",
    "survey": "exploring",
    "settlers": "colonising",
    "scoops": "supply",
    "sutlers": "supply",
    "mends": "refits",
    "guards": "patrols",
    "spies": "sight",
    "siege": "siege",
    "drop_pods": "landings",
    "militia": "siege",
    "pacify": "restless",
    "resolve": "war_weariness",
    "free_trade": "trading",
    "open_borders": "tension",
    "courting": "natives",
}


def spoken(key: str) -> str:
    """Returns a name for something that has only a key."""
    return key.replace("_", " ").capitalize()


def joined(items: Iterable[Line], between: str = ", ") -> list[Span]:
    return [span for item in items for span in (Span(between), *spans_of(item))][1:]


def facts(*rows: tuple[Line, Line]) -> Facts:
    """Returns a table of facts, without the rows that have nothing to say."""
    return Facts(tuple(row for row in rows if width_of(row[1])))


def body(about: str, *blocks: Block) -> tuple[Block, ...]:
    opening = [Paragraph(Span(about, Ink.BRIGHT))] if about else []
    return (*opening, *(block for block in blocks if block != Facts(())))


def _names(value: object, key: str) -> bool:
    if isinstance(value, dict):
        return bool(value.get(key))
    return key in value if isinstance(value, tuple) else value == key


class Formatter:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.written = schema.write(rules.without_designs, whole=True)  # as a rule file would give them

    def listed(self, table: str) -> list[str]:
        """Returns the keys that have an entry. The minds that only simulations play have none."""
        skills = {
            IDLE,
            NOVICE,
            STANDARD,
            EXPERT,
            *(level.skill for level in self.rules.difficulties.values()),
        }
        return [key for key in getattr(self.rules, table) if table != "minds" or key in skills]

    def name(self, table: str, key: str) -> str:
        name: str = getattr(getattr(self.rules, table)[key], "name", "") or spoken(key)
        return name

    def link(self, table: str, key: str) -> Link:
        return link(self.name(table, key), f"{table}.{key}")

    def links(self, table: str, keys: Iterable[str]) -> list[Span]:
        found = [self.link(table, key) for key in keys]
        return joined(found, "; " if any("," in each.text for each in found) else ", ")

    def naming(self, key: str, fields: str, *tables: str) -> list[Span]:
        """Links to whatever, in these tables, names `key` in any of these fields."""
        getters = [attrgetter(field) for field in fields.split()]
        listed = ((table, *pair) for table in tables for pair in getattr(self.rules, table).items())
        return joined(
            self.link(table, name)
            for table, name, item in listed
            if any(_names(get(item), key) for get in getters)
        )

    def product(self, key: str) -> Link:
        if key == CARE:
            return link(CARE, "care")
        return link(self.name("resources", key).lower(), f"resources.{key}")

    def goods(self, goods: Mapping[str, int], then: str = "") -> list[Span]:
        """Words goods, as in "12 credits, 12 industry", followed by `then`. It is empty if there are none."""
        listed: list[Line] = []
        for key in self.rules.resources:
            if goods.get(key):
                noun = goods_text(self.rules, {key: goods[key]}).partition(" ")[2]
                listed.append([f"{units(goods[key])} ", link(noun, f"resources.{key}")])
        return [*joined(listed), Span(then)] if listed else []

    def by_good(self, numbers: Mapping[str, int], form: str = "{}") -> list[Span]:
        """Words a number for each good, as in "food +4, energy -2"."""
        return joined([self.product(key), f" {form.format(number)}"] for key, number in numbers.items())

    def effects(self, effects: Effects) -> str:
        return effects_text(self.rules, effects).removesuffix(".")

    def touched(self, effects: Effects) -> tuple[str, ...]:
        """Returns the entries for what these effects change."""
        regions = (f"regions.{key}" for key in (*effects.regions, *effects.free, *effects.runs))
        goods = (f"resources.{key}" for key in (*effects.gives, *effects.mules, *effects.shelters))
        grounds = dict.fromkeys((*effects.farms, *effects.collects, *effects.mines, *effects.beside))
        terrains = (f"terrains.{key}" for key in grounds)
        needs = ["mules"] * bool(effects.unpowered) + ["sliders"] * bool(effects.inputs)
        plain = (topic for effect, topic in EFFECT_TOPICS.items() if getattr(effects, effect))
        return (*regions, *goods, *terrains, *needs, *plain)
