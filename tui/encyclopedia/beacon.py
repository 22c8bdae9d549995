"""The entries for the stages of the Beacon."""

from collections.abc import Iterator

from tui.encyclopedia.entry import Entry, Section
from tui.encyclopedia.formatting import Formatter, body, facts


def beacon_stages(formatter: Formatter) -> Iterator[Entry]:
    stages = formatter.rules.beacon_stages
    for place, (key, stage) in enumerate(stages.items(), 1):
        rows = facts(
            ("Stage", f"{place} of {len(stages)}"),
            ("Costs", formatter.goods(stage.cost)),
            ("Discoveries needed", str(stage.discoveries)),
        )
        title, text = f"Beacon {stage.name}", body(stage.about, rows)
        yield Entry(
            f"beacon_stages.{key}", Section.BUILDINGS, title, "Stage of the Beacon", text, ("beacon",)
        )
