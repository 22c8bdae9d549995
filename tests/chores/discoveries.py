"""Writes the table of discoveries in docs/research.md from the rules: python -m tests.chores.discoveries"""

from pathlib import Path

from engine.research.studies import what_it_does
from engine.rules.loading import default_rules
from engine.rules.research import Field
from engine.rules.wording import goods_text

PAGE = Path(__file__).parents[2] / "docs" / "research.md"
HEAD = "| Discovery | Field | Cost | Needs | Does |\n|---|---|---|---|---|\n"


def table():
    rules, rows = default_rules(), []
    for field in (*Field, None):
        for key, study in sorted(rules.studies.items(), key=lambda item: item[1].name):
            if study.field is field:
                due = f" Essential: dealt by pick {study.essential}." * bool(study.essential)
                cells = (
                    study.name,
                    str(field or "").capitalize(),
                    goods_text(rules, study.cost).removesuffix(" research"),
                    ", ".join(rules.studies[need].name for need in study.needs),
                    (what_it_does(rules, key) or study.about) + due,
                )
                rows.append(f"| {' | '.join(cells)} |\n")
    return HEAD + "".join(rows)


def renewed():
    """Returns the page with today's table, which ends it."""
    return PAGE.read_text(encoding="utf-8").partition(HEAD)[0] + table()


if __name__ == "__main__":
    PAGE.write_text(renewed(), encoding="utf-8")
