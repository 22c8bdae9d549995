"""The entries for what the rules list of resources, regions, buildings and studies."""

from collections.abc import Iterator

from engine.base.amounts import price_text, units
from engine.colonies.levels import higher_level_costs
from engine.colonies.sliders import preset_shares
from engine.research.deck import is_in_deck
from engine.rules.economy import CREDITS, CRYSTITE, Resource
from engine.rules.fleets import DEPOT
from engine.rules.model import Rules
from tui.encyclopedia.entry import Entry, Section, link
from tui.encyclopedia.formatting import Formatter, body, facts, joined
from tui.text.discoveries import page_for
from tui.widgets.spans import Line, Span

PER: dict[str, Line] = {
    "output": [" for each unit of ", link("output", "output")],
    "utilized": [" for each ", link("Utilized Productivity", "utilized_productivity")],
    "census": [" for each ", link("Census", "census")],
    "building": " a turn",
    "belt": [" for each step of size of the mined ", link("belts", "belts")],
}


def _leftovers(resource: Resource) -> str:
    if resource.converts:
        return f"what a turn leaves unused becomes credits, {resource.converts} to 1."
    if not resource.spoils:
        return "it never spoils."
    beyond = f" beyond {units(resource.sheltered)} for each colony" * bool(resource.sheltered)
    share = "all that" if resource.spoils == 100 else f"{resource.spoils}% of what"
    return f"each turn, {share} is left over{beyond} spoils."


def _at_the_store(formatter: Formatter, key: str) -> Line:
    if not (ware := formatter.rules.wares.get(key)):
        return ""
    text = f"opens at {price_text(ware.price)}"
    if ware.low is not None and ware.high is not None:
        text += f", and wanders from {price_text(ware.low)} to {price_text(ware.high)}"
    text += ". It is shipped away, so none is for sale" * ware.shipped
    return text + f". Its price falls a step for each {ware.lot} units sold" * (ware.lot > 1)


def _grounds(formatter: Formatter, good: str) -> Line:
    """Returns a row for each base yield, the best first."""
    bases = {key: t.yields[good] for key, t in formatter.rules.terrains.items() if good in t.yields}
    rows: list[Line] = []
    for base in sorted(set(bases.values()), reverse=True):
        grounds = formatter.links("terrains", (key for key in bases if bases[key] == base))
        if good == CRYSTITE:
            rows.append([f"{base} and " * bool(base), "the ", link("deposit", "assays"), " on ", *grounds])
        else:
            rows.append([f"{base} on ", *grounds])
    return joined(rows, "\n")


def _resource(formatter: Formatter, key: str, resource: Resource) -> Entry:
    rules, outfit = formatter.rules, formatter.rules.outfits.get(key)
    held = "Held by each colony" if resource.held_by == "colony" else "Shared by the whole empire"
    needs = formatter.goods(outfit.needs, " a turn") if outfit else []
    rows = facts(
        ("Made by", formatter.naming(key, "makes", "regions")),
        ("Given by", formatter.naming(key, "effects.gives", "buildings", "great_works", "traits", "studies")),
        (link("MULEs", "mules"), _grounds(formatter, key)),
        (
            "An outfit",
            [*(formatter.goods({CREDITS: outfit.fee}) or [Span("free")]), ", and then " * bool(needs), *needs]
            if outfit
            else "",
        ),
        ("Eaten by", formatter.naming(key, "diet", "races")),
        ("Needed by", formatter.naming(key, "needs", "regions")),
        ("Upkeep of", formatter.naming(key, "upkeep", "buildings")),
        ("Builds", formatter.naming(key, "cost", "buildings", "great_works")),
        ("Pays for", [link("studies", "studies")] * bool(formatter.naming(key, "cost", "studies"))),
        ("Sheltered by", formatter.naming(key, "effects.shelters", "buildings", "great_works", "studies")),
        (link("The Store", "store"), _at_the_store(formatter, key)),
    )
    see = (
        "stocks",
        "shortages",
        *["prices"] * (key in rules.wares),
        *["lean_seasons"] * (key in rules.lean.goods),
    )
    text = body(f"{held}; {_leftovers(resource)}", rows)
    return Entry(f"resources.{key}", Section.RESOURCES, resource.name, "Resource", text, see)


def resources(formatter: Formatter) -> Iterator[Entry]:
    return (_resource(formatter, *pair) for pair in formatter.rules.resources.items())


def regions(formatter: Formatter) -> Iterator[Entry]:
    sources = ("buildings", "great_works", "studies", "traits", "races")
    for key, region in formatter.rules.regions.items():
        labour = "a share of every colony's labour" if region.slider else "no labour"
        about = f"Makes {formatter.product(region.makes).text}, with {labour}."
        factor: Line = [", times the factor of its ", link("slider", "sliders")] if region.slider else ""
        care: Line = [f"{units(region.amount)} ", formatter.product(region.makes)]
        made = formatter.goods({region.makes: region.amount}) or care
        rows = facts(
            ("Makes", joined([made, PER[region.per], factor], "")),
            ("Needs", formatter.goods(region.needs, " for each unit made") or "nothing"),
            ("Run by", formatter.naming(key, "effects.runs", *sources)),
            ("Changed by", formatter.naming(key, "effects.regions effects.free", *sources)),
        )
        cues = (f"{region.name} at",)  # which tells it from a resource of the same name
        yield Entry(
            f"regions.{key}", Section.REGIONS, region.name, "Region", body(about, rows), ("shortages",), cues
        )


def presets(formatter: Formatter) -> Iterator[Entry]:
    for key, preset in formatter.rules.presets.items():
        shares = preset_shares(formatter.rules, preset)
        rows = facts(
            *((formatter.link("regions", region), f"{share}%") for region, share in shares.items() if share)
        )
        text = body("Shares out the labour that is not locked.", rows)
        yield Entry(f"presets.{key}", Section.REGIONS, f"{preset.name} preset", "Preset", text, ("sliders",))


def buildings(formatter: Formatter) -> Iterator[Entry]:
    for key, building in formatter.rules.buildings.items():
        higher = higher_level_costs(formatter.rules, key)
        each = " for each level" if higher else ""
        rows = facts(
            ("Each level" if higher else "Does", formatter.effects(building.effects)),
            ("Costs", formatter.goods(building.cost)),
            *((f"Level {level}", formatter.goods(cost)) for level, cost in higher.items()),
            ("Upkeep", formatter.goods(building.upkeep, f" a turn{each}")),
            ("Built", "once on each planet" if building.queue == "planet" else "once in each system"),
            ("Unlocked by", formatter.naming(key, "buildings", "studies")),
        )
        see = (*formatter.touched(building.effects), *["supply"] * (key == DEPOT), "buildings")
        yield Entry(
            f"buildings.{key}", Section.BUILDINGS, building.name, "Building", body(building.about, rows), see
        )


def great_works(formatter: Formatter) -> Iterator[Entry]:
    for key, work in formatter.rules.great_works.items():
        rows = facts(
            ("At every colony", formatter.effects(work.effects)),
            ("Costs", formatter.goods(work.cost)),
            ("Built", "once in the galaxy"),
        )
        see = (*formatter.touched(work.effects), "great_works")
        yield Entry(
            f"great_works.{key}", Section.BUILDINGS, work.name, "Great work", body(work.about, rows), see
        )


def _when_offered(rules: Rules, key: str) -> str:
    if not is_in_deck(rules, key):
        return "Always"
    pick = rules.studies[key].essential
    return f"By pick {pick}, and again if you pass it over" if pick else "When it is dealt"


def studies(formatter: Formatter) -> Iterator[Entry]:
    for key, study in formatter.rules.studies.items():
        unlocked: list[Line] = [
            formatter.links("buildings", study.buildings),
            formatter.links("terraforms", study.terraforms),
            formatter.naming(key, "study", "methods"),
            [link("terraforming", "terraforming"), " of whole planets"] if study.climate else [],
        ]
        rows = facts(
            ("Does", formatter.effects(study.effects)),
            ("Unlocks", joined(filter(None, unlocked))),
            ("Costs", formatter.goods(study.cost)),
            ("Field", str(study.field or "").capitalize()),
            ("Offered", _when_offered(formatter.rules, key)),
            ("Used on", page_for(study) if study.used_in else ""),
            ("Needs", formatter.links("studies", study.needs)),
            ("Leads to", formatter.naming(key, "needs", "studies")),
        )
        see = (*formatter.touched(study.effects), "studies")
        yield Entry(f"studies.{key}", Section.RESEARCH, study.name, "Discovery", body(study.about, rows), see)
