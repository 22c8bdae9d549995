"""The entries for what the rules list of designs, the designer and stances."""

from collections.abc import Iterator

from engine.base.amounts import units
from engine.research.designer import dearest_design_with, upkeep_steps
from engine.rules.economy import CREDITS
from engine.rules.fleets import CONVOY, Design, UnitKind
from engine.rules.research import DesignPattern
from tui.encyclopedia.entry import Entry, Section, link
from tui.encyclopedia.formatting import Formatter, body, facts, joined, spoken
from tui.look.inks import Ink
from tui.widgets.spans import Line, Span

STATS = {"defence": "DV", "anti_ship": "AS", "anti_fighter": "AF", "carries": "CV"}
LONGEST_BAR = 24


def _stats(unit: Design | DesignPattern) -> Iterator[tuple[Line, Line]]:
    values = {label: getattr(unit, stat) for stat, label in STATS.items()}
    most = max(LONGEST_BAR, *values.values())
    for label, value in values.items():
        if value:
            yield label, [f"{value:<2} ", Span("━" * max(1, value * LONGEST_BAR // most), Ink.TEAL)]


def _kind(formatter: Formatter, kind: UnitKind) -> Line:
    return formatter.link("hulls", kind) if kind in formatter.rules.hulls else spoken(kind)


def designs(formatter: Formatter) -> Iterator[Entry]:
    for key, design in sorted(formatter.rules.designs.items(), key=lambda pair: pair[1].name.casefold()):
        if design.seat is not None:
            builders: Line = ["the empire whose ", link("advance", "advances"), " it was"]
        else:
            builders = formatter.link("races", design.race) if design.race else "everyone"
        each = f" a turn for each started group of {design.group}" if design.group > 1 else " a turn"
        rows = facts(
            ("Kind", joined([_kind(formatter, design.kind), f"Tech Level {design.level}"])),
            *_stats(design),
            ("Abilities", formatter.links("abilities", design.abilities)),
            ("Costs", formatter.goods(design.cost)),
            (link("Upkeep", "upkeep"), formatter.goods(design.upkeep, each) or "none"),
            ("Built by", builders),
        )
        see = ("units", *(("colonising", "trading") if key == CONVOY else ("battle",)))
        kind = "Design" if design.seat is None else "Researched design"
        yield Entry(f"designs.{key}", Section.DESIGNS, design.name, kind, body(design.about, rows), see)


def hulls(formatter: Formatter) -> Iterator[Entry]:
    for key, hull in formatter.rules.hulls.items():
        barred = ["AF"] * (not hull.anti_fighter) + ["CV"] * (not hull.carries)
        upkeep: Iterator[Line] = (
            [f"from cost {cost}: ", *formatter.goods({CREDITS: credits}), f" for a group of {group}"]
            for cost, (credits, group) in upkeep_steps(formatter.rules, key).items()
        )
        rows = facts(
            ("Costs", f"up to {hull.most_cost} credits"),
            ("Has no", " or ".join(barred)),
            ("Abilities", formatter.naming(key, "kinds", "abilities")),
            (link("Upkeep", "upkeep"), joined(upkeep, "\n")),
        )
        text = body("The limits on a new design of this kind.", rows)
        yield Entry(f"hulls.{key}", Section.DESIGNER, hull.name, "Hull", text, ("designer", "units"))


def abilities(formatter: Formatter) -> Iterator[Entry]:
    for key, ability in formatter.rules.abilities.items():
        dearest = dearest_design_with(formatter.rules, key)
        rows = facts(
            ("Hulls", joined(_kind(formatter, kind) for kind in ability.kinds)),
            ("For designs of", f"{ability.least_cost} to {dearest} credits"),
            ("Not with", formatter.links("abilities", ability.excludes)),
            ("Points", f"{ability.points}% more" * bool(ability.points)),
            ("Upkeep", f"{units(ability.upkeep)} more for each group" * bool(ability.upkeep)),
            ("Found on", formatter.naming(key, "abilities", "designs")),
        )
        yield Entry(
            f"abilities.{key}",
            Section.DESIGNER,
            ability.name,
            "Ability",
            body(ability.about, rows),
            ("designer",),
        )


def roles(formatter: Formatter) -> Iterator[Entry]:
    for key, role in formatter.rules.roles.items():
        rows = facts(
            ("Kind", joined([_kind(formatter, role.kind), f"cost {role.cost}"])),
            *_stats(role),
            ("Abilities", formatter.links("abilities", role.abilities)),
            ("Doctrines", formatter.naming(key, "roles", "doctrines")),
        )
        text = body(
            "A pattern for suggested designs, whose points are shared out in these proportions.", rows
        )
        yield Entry(
            f"roles.{key}",
            Section.DESIGNER,
            f"{role.name[0].upper()}{role.name[1:]} role",
            "Role",
            text,
            ("designer",),
        )


def doctrines(formatter: Formatter) -> Iterator[Entry]:
    for key, doctrine in formatter.rules.doctrines.items():
        rows = facts(
            ("Suggests", formatter.links("roles", doctrine.roles)),
            ("First forces", f"{doctrine.scouts}% explore, and {doctrine.garrison}% are the garrison"),
            ("Held by", formatter.naming(key, "doctrine", "races")),
        )
        yield Entry(
            f"doctrines.{key}", Section.RACES, f"{spoken(key)} doctrine", "Doctrine", (rows,), ("doctrines",)
        )


def stances(formatter: Formatter) -> Iterator[Entry]:
    war = formatter.rules.war
    is_lessened = any(hull.most_cost > war.scout_hull for hull in formatter.rules.hulls.values())
    lessened = f", or less in proportion if it costs over {war.scout_hull}" * is_lessened
    for stance, tactics in war.stances.items():
        rows = facts(
            (
                "Retreats",
                f"on losing {tactics.retreat}% of its cost, a crippled unit counting {war.crippled_worth}%",
            ),
            (
                ["Each ", formatter.link("abilities", "scout")],
                f"gains {war.scout_bonus}% {STATS[tactics.scouts]}{lessened}",
            ),
        )
        text = body("One of the ways in which a fleet can be told to fight.", rows)
        yield Entry(f"stances.{stance}", Section.WAR, f"{spoken(stance)} stance", "Stance", text, ("battle",))
