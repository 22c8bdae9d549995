"""The entries for the secrets that the rules list."""

from collections.abc import Iterator

from engine.rules.secrets import Nature
from engine.rules.wording import reward_text
from tui.encyclopedia.entry import Entry, Paragraph, Section
from tui.encyclopedia.formatting import Formatter, body, facts
from tui.text.secrets import lasting_text

_KINDS = {
    Nature.FIND: "Find",
    Nature.WORMHOLE: "Wormhole",
    Nature.RUIN: "Ruin",
    Nature.HAVEN: "Haven",
    Nature.WORLD: "Prize",
}


def secrets(formatter: Formatter) -> Iterator[Entry]:
    rules = formatter.rules
    for key, kind in rules.secrets.items():
        guards = ", ".join(f"{count} × {rules.designs[design].name}" for design, count in kind.guards.items())
        rows = [("Guards", guards)] * bool(guards)
        rows += [("Its clue leads to", rules.secrets[kind.leads_to].name)] if kind.leads_to else []
        choices = [
            f"{reward.name}{' (the default)' * (place == 0)}. {reward_text(rules, reward)}"
            for place, reward in enumerate(kind.choices.values())
        ]
        about = f"{kind.about or 'A secret.'} {lasting_text(rules, kind)}".strip()
        text = body(about, facts(*rows), *map(Paragraph, choices))
        see = "ruins" if kind.nature is Nature.RUIN else "secrets"
        yield Entry(f"secrets.{key}", Section.SECRETS, kind.name, _KINDS[kind.nature], text, (see,))
