"""The entries for what the rules list of races, their rivalry and their treaties."""

from collections.abc import Iterator

from engine.base.amounts import units
from engine.rules.minds import EXPERT, NOVICE, STANDARD, Layer, Mind
from engine.rules.races import Race
from engine.rules.wording import customs_text
from engine.state.relations import Treaty
from tui.encyclopedia.entry import Entry, Section, link
from tui.encyclopedia.formatting import Formatter, body, facts, joined, spoken
from tui.text.difficulties import head_start_text
from tui.widgets.spans import Line


def _race(formatter: Formatter, key: str, race: Race) -> Entry:
    rules, temper = formatter.rules, formatter.rules.tempers.get(key)

    def tastes(kinds: tuple[str, ...], percent: int) -> Line:
        return [*formatter.links("planet_types", kinds), f": MULEs {percent:+}%"] if kinds else ""

    rows = facts(
        *((heading, f"{name}. {text}") for heading, name, text in customs_text(rules, race)),
        ("Home", formatter.link("planet_types", race.home or rules.home.planet) if race.playable else ""),
        ("Eats", formatter.goods(race.diet, " per Census") or "nothing"),
        ("Size", [f"{units(race.size)} ", link("Capacity", "capacity"), " per Census"]),
        ("Nature", formatter.effects(race.effects)),
        ("Likes", tastes(race.likes, rules.colonies.taste)),
        ("Hates", tastes(race.hates, -rules.colonies.taste)),
        ("Manner", joined(link(spoken(manner), "treaties") for manner in race.traits)),
        ("Doctrine", formatter.link("doctrines", race.doctrine)),
        ("Designs", formatter.naming(key, "race", "designs")),
        (
            "As a rival",
            f"research {temper.research}%, arms {temper.arms}% and boldness {temper.boldness}% of the usual"
            if temper
            else "",
        ),
    )
    kind, see = ("Race", ("races",)) if race.playable else ("Native race", ("natives",))
    return Entry(f"races.{key}", Section.RACES, race.name, kind, body(race.about, rows), see)


def races(formatter: Formatter) -> Iterator[Entry]:
    return (_race(formatter, *pair) for pair in formatter.rules.races.items())


def treaties(formatter: Formatter) -> Iterator[Entry]:
    rules = formatter.rules.diplomacy
    terms = {
        Treaty.ARMISTICE: ("Armistice", f"Ends a war, and sets the Tension to {rules.armistice}.", ("war",)),
        Treaty.NON_AGGRESSION: (
            "Non-aggression",
            "Neither side can attack or declare war without breaking it.",
            ("war",),
        ),
        Treaty.TRADE: (
            "Trade",
            "Allows deals in goods, and lets convoys trade at each other's colonies.",
            ("deals", "trading"),
        ),
        Treaty.ALLIANCE: (
            "Alliance",
            "Allies share their supply, their maps, their wars and their victory.",
            ("supply", "victory"),
        ),
    }
    for treaty in Treaty:
        title, about, see = terms[treaty]
        rows = facts(
            (["Highest ", link("Tension", "tension")], str(getattr(rules.limits, treaty))),
            ("Chance", "that limit, minus the Tension now"),
        )
        yield Entry(
            f"treaties.{treaty}", Section.DIPLOMACY, title, "Treaty", body(about, rows), (*see, "treaties")
        )


def difficulties(formatter: Formatter) -> Iterator[Entry]:
    for key, level in formatter.rules.difficulties.items():
        mix = {NOVICE: level.novices, EXPERT: level.experts} if level.skill == STANDARD else {}
        others: list[Line] = [[f"{n}% ", formatter.link("minds", skill)] for skill, n in mix.items() if n]
        start = level.head_start
        rows = facts(
            ("Near your home", [f"systems of {level.player} ", link("worth", "worth"), " in all"]),
            ("Near a rival's", f"{level.rivals}, on average"),
            ("Rivals' skill", formatter.link("minds", level.skill)),
            ("Other skills", joined(others)),
            ("Their head start", head_start_text(start)),
            ("Each such colony", f"Census and Productivity of up to {start.census}" * bool(start.colonies)),
        )
        yield Entry(f"difficulties.{key}", Section.RIVALS, level.name, "Difficulty", (rows,), ("difficulty",))


def _skill(formatter: Formatter, key: str, mind: Mind) -> Entry:
    habits = {
        f"sits out one turn in {mind.sloth}": mind.sloth,
        "never assays, bids or stocks up": not mind.foresight,
        "buys the Store out before a lean season": mind.corners,
        "builds only the cheapest warship": mind.swarms,
        "never reorders a queue": not mind.reorders,
        "takes the suggested designs, and builds with no regard to counters": not mind.counters,
    }
    war = f"wants {mind.margin}% of the enemy's strength. It declares none before turn {mind.first_war}"
    war += f", or on you before turn {mind.grace}" * (mind.grace > mind.first_war)
    plays = facts(
        ("Neglects", ", ".join(mind.ignores)),
        ("Replans", "every turn" if mind.replans == 1 else f"each colony every {mind.replans} turns"),
        ("Habits", "; ".join(habit for habit, held in habits.items() if held)),
        ("Mines only", formatter.product(mind.only) if mind.only else ""),
        ("Labour", joined([formatter.link("regions", region), f" {n}"] for region, n in mind.shares.items())),
        ("Effort", f"research {mind.research}% and arms {mind.arms}% of the usual"),
        (
            "For a war",
            war * (Layer.WAR not in mind.ignores),
        ),
        ("Usual on", formatter.naming(key, "skill", "difficulties")),
    )
    idle = set(mind.ignores) == set(Layer)
    text = body("Rivals give no orders at all.") if idle else body("One way for rivals to play.", plays)
    return Entry(f"minds.{key}", Section.RIVALS, mind.name, "Skill", text, ("rivals",))


def minds(formatter: Formatter) -> Iterator[Entry]:
    return (_skill(formatter, key, formatter.rules.minds[key]) for key in formatter.listed("minds"))
