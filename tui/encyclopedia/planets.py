"""The entries for what the rules list of systems, planets, their ground and what befalls them."""

from collections.abc import Iterator, Mapping

from engine.rules.economy import CRYSTITE
from engine.rules.events import Act, Card, Yields
from engine.rules.foods import Abundance
from engine.rules.galaxy import Importance, PlanetType, Trait
from tui.encyclopedia.entry import Entry, Shelf, link
from tui.encyclopedia.formatting import Scribe, body, facts, joined
from tui.widgets.spans import Line

ACTS = {
    Act.SHINE: "It changes the whole planet's yields for a turn.",
    Act.RAIN: "It strikes one row of plots.",
    Act.INFEST: "It strikes one MULE.",
    Act.QUAKE: "A mountain may swap places with the lowland beside it, wrecking the MULEs on both.",
    Act.METEOR: "It destroys any MULE on the plot that it hits, and leaves a crater of crystite.",
    Act.RUNAWAY: "One MULE runs away.",
    Act.RAID: "They strike unless the system has a full patrol.",
    Act.FIRE: "It burns this branch's share of the Store's stock.",
}


def _share(table: Mapping[str, Importance | Trait | PlanetType], key: str) -> str:
    return f"{round(table[key].weight * 100 / sum(item.weight for item in table.values()))}%"


def importances(scribe: Scribe) -> Iterator[Entry]:
    for key, importance in scribe.rules.importances.items():
        rows = facts(
            (link("Capacity", "capacity"), str(importance.capacity)),
            (link("RAW", "raw"), str(importance.raw)),
            (link("Lanes", "lanes"), f"a roll of up to {importance.most_lanes}"),
        )
        text = body(f"About {_share(scribe.rules.importances, key)} of systems are of this class.", rows)
        yield Entry(
            f"importances.{key}", Shelf.GALAXY, f"{importance.name} system", "Importance", text, ("systems",)
        )


def traits(scribe: Scribe) -> Iterator[Entry]:
    for key, trait in scribe.rules.traits.items():
        rows = facts(
            ("Does", scribe.effects(trait.effects)),
            (
                link("Productivity", "productivity"),
                f"a new colony starts with {trait.productivity}" * bool(trait.productivity),
            ),
            (link("Worth", "worth"), f"{trait.worth} more" * bool(trait.worth)),
        )
        text = body(
            f"About {_share(scribe.rules.traits, key)} of the systems with a trait have this one.", rows
        )
        yield Entry(
            f"traits.{key}",
            Shelf.GALAXY,
            trait.name,
            "Trait",
            text,
            (*scribe.touched(trait.effects), "systems"),
        )


def _range(abundance: Abundance) -> str:
    return f"{abundance.fewest}" + f" to {abundance.most}" * (abundance.most != abundance.fewest)


def _planet_type(scribe: Scribe, key: str, kind: PlanetType) -> Entry:
    ground = joined(
        [f"{share}% ", scribe.link("terrains", terrain)] for terrain, share in kind.shares.items() if share
    )
    plains = sum(kind.shares.values()) < 100
    rows = facts(
        ("Found", f"{_share(scribe.rules.planet_types, key)} of planets"),
        ("River", f"{kind.river} plots" if kind.river else "none"),
        ("Mountains", f"{kind.mountains}, with {kind.peaks} peaks" if kind.mountains else "none"),
        (
            "Other land",
            joined(filter(None, [ground, [scribe.link("terrains", "plains")] * plains]), ", and the rest "),
        ),
        (link("Crystite", "assays"), f"{kind.blooms.count} blooms of level {kind.blooms.level}"),
        (
            link("Foods", "foods"),
            f"wildlife {_range(kind.life.wildlife)}, plant life {_range(kind.life.plantlife)}",
        ),
        ("Weather", scribe.naming(key, "planets", "weathers")),
        ("Liked by", scribe.naming(key, "likes", "races")),
        ("Hated by", scribe.naming(key, "hates", "races")),
        (
            link("Terraforms", "terraforming"),
            ["into ", scribe.link("planet_types", kind.becomes)] if kind.becomes else "",
        ),
        (link("Worth", "worth"), str(kind.worth)),
    )
    cues = (f"{kind.name} planet",)
    return Entry(
        f"planet_types.{key}",
        Shelf.PLANETS,
        kind.name,
        "Planet type",
        body(kind.about, rows),
        ("planets",),
        cues,
    )


def planet_types(scribe: Scribe) -> Iterator[Entry]:
    return (_planet_type(scribe, *pair) for pair in scribe.rules.planet_types.items())


def _terrain(scribe: Scribe, key: str) -> Entry:
    terrain = scribe.rules.terrains[key]
    yields: list[tuple[Line, Line]] = []
    for good in scribe.rules.outfits:
        base: Line = "cannot be made here"
        if good in terrain.yields:
            base = str(terrain.yields[good])
            if good == CRYSTITE:
                bonus = f", and {terrain.deposit_bonus} more where there is one" * bool(terrain.deposit_bonus)
                base = [f"{base} and " * bool(terrain.yields[good]), "its ", link("deposit", "assays"), bonus]
        yields.append((scribe.link("resources", good), base))
    rows = facts(
        *(yields if terrain.yields else ()),
        (link("Walk", "field_time"), f"{terrain.travel} {'tick' if terrain.travel == 1 else 'ticks'}"),
        ("Common on", scribe.naming(key, "shares", "planet_types")),
        ("Changed by", scribe.naming(key, "of", "terraforms", "weathers")),
        ("Made by", scribe.naming(key, "into", "terraforms", "weathers")),
    )
    most = max(terrain.yields.values(), default=0)
    best = " and ".join(scribe.product(good).text for good, base in terrain.yields.items() if base == most)
    about = (
        f"Best for {best}. These are a MULE's yields before any bonus." if best else "No MULE can work here."
    )
    return Entry(
        f"terrains.{key}", Shelf.TERRAINS, terrain.name, "Terrain", body(about, rows), ("yields", "plots")
    )


def terrains(scribe: Scribe) -> Iterator[Entry]:
    return (_terrain(scribe, key) for key in scribe.rules.terrains)


def terraforms(scribe: Scribe) -> Iterator[Entry]:
    for key, terraform in scribe.rules.terraforms.items():
        rows = facts(
            ("Turns", scribe.links("terrains", terraform.of)),
            ("Into", scribe.link("terrains", terraform.into)),
            ("Costs", scribe.goods(terraform.cost)),
            ("Unlocked by", scribe.naming(key, "terraforms", "studies")),
        )
        text = body("A project that changes one plot that you own.", rows)
        yield Entry(
            f"terraforms.{key}", Shelf.TERRAINS, terraform.name, "Terraforming", text, ("terraforming",)
        )


def _yields(scribe: Scribe, yields: Yields) -> Line:
    return joined(
        filter(None, (scribe.by_good(yields.adds, "{:+}"), scribe.by_good(yields.keeps, "falls to {}%")))
    )


def _card(scribe: Scribe, key: str, card: Card) -> Entry:
    events, struck = scribe.rules.events, _yields(scribe, card.struck)
    crater = f"of level {events.meteor_level}, never on a plot of level {events.meteor_spares} or more"
    rows = facts(
        ("Where it strikes", struck),
        ("Elsewhere" if struck else "On every plot", _yields(scribe, card.planet)),
        ("A mountain moves", f"{events.shift_chance}% of the time" * (card.act is Act.QUAKE)),
        ("Crater", crater * (card.act is Act.METEOR)),
        (
            "In the deck",
            f"{card.copies} of {sum(other.copies for other in scribe.rules.cards.values())} cards",
        ),
    )
    see = ("events", *["patrols"] * (card.act is Act.RAID))
    return Entry(f"cards.{key}", Shelf.EVENTS, card.name, "Event card", body(ACTS[card.act], rows), see)


def cards(scribe: Scribe) -> Iterator[Entry]:
    return (_card(scribe, *pair) for pair in scribe.rules.cards.items())


def weathers(scribe: Scribe) -> Iterator[Entry]:
    for key, weather in scribe.rules.weathers.items():
        about = f"It changes one plot about every {weather.one_in} turns, and holds at most {weather.most}."
        rows = facts(
            ("Planets", scribe.links("planet_types", weather.planets)),
            ("Turns", scribe.links("terrains", weather.of)),
            ("Beside", scribe.links("terrains", weather.beside)),
            ("Into", scribe.link("terrains", weather.into)),
        )
        yield Entry(f"weathers.{key}", Shelf.EVENTS, weather.name, "Weather", body(about, rows), ("events",))
