"""The entries for what the rules list of systems, planets, their ground and what befalls them."""

from collections.abc import Iterator

from engine.explain.frequencies import frequency, plains_share
from engine.planet_events.cards import full_deck
from engine.rules.economy import CRYSTITE
from engine.rules.events import Act, Card, Yields
from engine.rules.foods import Abundance
from engine.surface.makeup import made_up
from tui.encyclopedia.entry import Entry, Section, link
from tui.encyclopedia.formatting import Formatter, body, facts, joined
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


def importances(formatter: Formatter) -> Iterator[Entry]:
    for key, importance in formatter.rules.importances.items():
        rows = facts(
            (link("Capacity", "capacity"), str(importance.capacity)),
            (link("RAW", "raw"), str(importance.raw)),
            (link("Lanes", "lanes"), f"a roll of up to {importance.most_lanes}"),
        )
        text = body(
            f"About {frequency(formatter.rules.importances, key)}% of systems are of this class.", rows
        )
        yield Entry(
            f"importances.{key}",
            Section.GALAXY,
            f"{importance.name} system",
            "Importance",
            text,
            ("systems",),
        )


def traits(formatter: Formatter) -> Iterator[Entry]:
    for key, trait in formatter.rules.traits.items():
        rows = facts(
            ("Does", formatter.effects(trait.effects)),
            (
                link("Productivity", "productivity"),
                f"a new colony starts with {trait.productivity}" * bool(trait.productivity),
            ),
            (link("Worth", "worth"), f"{trait.worth} more" * bool(trait.worth)),
        )
        share = frequency(formatter.rules.traits, key)
        text = body(f"About {share}% of the systems with a trait have this one.", rows)
        yield Entry(
            f"traits.{key}",
            Section.GALAXY,
            trait.name,
            "Trait",
            text,
            (*formatter.touched(trait.effects), "systems"),
        )


def _range(abundance: Abundance) -> str:
    return f"{abundance.fewest}" + f" to {abundance.most}" * (abundance.most != abundance.fewest)


def _planet_type(formatter: Formatter, key: str) -> Entry:
    kind = made_up(formatter.rules, key)
    ground = joined(
        [f"{share}% ", formatter.link("terrains", terrain)] for terrain, share in kind.shares.items() if share
    )
    plains = bool(plains_share(kind))
    rows = facts(
        ("Found", f"{frequency(formatter.rules.planet_types, key)}% of planets"),
        ("River", f"{kind.river} plots" if kind.river else "none"),
        ("Mountains", f"{kind.mountains}, with {kind.peaks} peaks" if kind.mountains else "none"),
        (
            "Other land",
            joined(
                filter(None, [ground, [formatter.link("terrains", "plains")] * plains]), ", and the rest "
            ),
        ),
        (link("Crystite", "assays"), f"{kind.blooms.count} blooms of level {kind.blooms.level}"),
        (
            link("Foods", "foods"),
            f"wildlife {_range(kind.life.wildlife)}, plant life {_range(kind.life.plantlife)}",
        ),
        ("Weather", formatter.naming(key, "planets", "weathers")),
        ("Liked by", formatter.naming(key, "likes", "races")),
        ("Hated by", formatter.naming(key, "hates", "races")),
        (
            link("Terraforms", "terraforming"),
            ["into ", formatter.link("planet_types", kind.becomes)] if kind.becomes else "",
        ),
        (link("Worth", "worth"), str(kind.worth)),
    )
    cues = (f"{kind.name} planet",)
    return Entry(
        f"planet_types.{key}",
        Section.PLANETS,
        kind.name,
        "Planet type",
        body(kind.about, rows),
        ("planets",),
        cues,
    )


def planet_types(formatter: Formatter) -> Iterator[Entry]:
    return (_planet_type(formatter, key) for key in formatter.rules.planet_types)


def _terrain(formatter: Formatter, key: str) -> Entry:
    terrain = formatter.rules.terrains[key]
    yields: list[tuple[Line, Line]] = []
    for good in formatter.rules.outfits:
        base: Line = "cannot be made here"
        if good in terrain.yields:
            base = str(terrain.yields[good])
            if good == CRYSTITE:
                bonus = f", and {terrain.deposit_bonus} more where there is one" * bool(terrain.deposit_bonus)
                base = [f"{base} and " * bool(terrain.yields[good]), "its ", link("deposit", "assays"), bonus]
        yields.append((formatter.link("resources", good), base))
    rows = facts(
        *(yields if terrain.yields else ()),
        (link("Walk", "field_time"), f"{terrain.travel} {'tick' if terrain.travel == 1 else 'ticks'}"),
        ("Common on", formatter.naming(key, "shares", "planet_types")),
        ("Changed by", formatter.naming(key, "of", "terraforms", "weathers")),
        ("Made by", formatter.naming(key, "into", "terraforms", "weathers")),
    )
    most = max(terrain.yields.values(), default=0)
    best = " and ".join(formatter.product(good).text for good, base in terrain.yields.items() if base == most)
    about = (
        f"Best for {best}. These are a MULE's yields before any bonus." if best else "No MULE can work here."
    )
    return Entry(
        f"terrains.{key}", Section.TERRAINS, terrain.name, "Terrain", body(about, rows), ("yields", "plots")
    )


def terrains(formatter: Formatter) -> Iterator[Entry]:
    return (_terrain(formatter, key) for key in formatter.rules.terrains)


def terraforms(formatter: Formatter) -> Iterator[Entry]:
    for key, terraform in formatter.rules.terraforms.items():
        rows = facts(
            ("Turns", formatter.links("terrains", terraform.of)),
            ("Into", formatter.link("terrains", terraform.into)),
            ("Costs", formatter.goods(terraform.cost)),
            ("Unlocked by", formatter.naming(key, "terraforms", "studies")),
        )
        text = body("A project that changes one plot that you own.", rows)
        yield Entry(
            f"terraforms.{key}", Section.TERRAINS, terraform.name, "Terraforming", text, ("terraforming",)
        )


def _yields(formatter: Formatter, yields: Yields) -> Line:
    return joined(
        filter(
            None, (formatter.by_good(yields.adds, "{:+}"), formatter.by_good(yields.keeps, "falls to {}%"))
        )
    )


def _card(formatter: Formatter, key: str, card: Card) -> Entry:
    events, struck = formatter.rules.events, _yields(formatter, card.struck)
    crater = f"of level {events.meteor_level}, never on a plot of level {events.meteor_spares} or more"
    rows = facts(
        ("Where it strikes", struck),
        ("Elsewhere" if struck else "On every plot", _yields(formatter, card.planet)),
        ("A mountain moves", f"{events.shift_chance}% of the time" * (card.act is Act.QUAKE)),
        ("Crater", crater * (card.act is Act.METEOR)),
        ("In the deck", f"{card.copies} of {len(full_deck(formatter.rules))} cards"),
    )
    see = ("events", *["patrols"] * (card.act is Act.RAID))
    return Entry(f"cards.{key}", Section.EVENTS, card.name, "Event card", body(ACTS[card.act], rows), see)


def cards(formatter: Formatter) -> Iterator[Entry]:
    return (_card(formatter, *pair) for pair in formatter.rules.cards.items())


def weathers(formatter: Formatter) -> Iterator[Entry]:
    for key, weather in formatter.rules.weathers.items():
        about = f"It changes one plot about every {weather.one_in} turns, and holds at most {weather.most}."
        rows = facts(
            ("Planets", formatter.links("planet_types", weather.planets)),
            ("Turns", formatter.links("terrains", weather.of)),
            ("Beside", formatter.links("terrains", weather.beside)),
            ("Into", formatter.link("terrains", weather.into)),
        )
        yield Entry(
            f"weathers.{key}", Section.EVENTS, weather.name, "Weather", body(about, rows), ("events",)
        )
