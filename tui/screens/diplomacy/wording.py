"""What treaties give and what deals exchange, in words."""

from engine.deals.catalogue import items_text
from engine.state.deals import Terms
from engine.state.relations import Treaty
from engine.view.own import View

WAR = (
    "Your forces will fight wherever they meet, all trade and supplies between you end, and the allies of "
    "each side are called. Only an Armistice ends a war. This cannot be undone."
)


def gives(view: View, treaty: Treaty) -> str:
    return {
        Treaty.ARMISTICE: f"Ends a war with a truce, at Tension {view.rules.diplomacy.armistice}.",
        Treaty.NON_AGGRESSION: "Neither can attack without breaking it.",
        Treaty.TRADE: "Convoys in their systems, and deals in goods.",
        Treaty.ALLIANCE: (
            "Shared supply, maps and wars. Shared victory too, while each has "
            f"{view.rules.victory.partner}% of the other's Census."
        ),
    }[treaty]


def exchange_text(view: View, terms: Terms) -> str:
    sides = ("give", terms.gives), ("get", terms.takes)
    return " ".join(f"You {verb} {items_text(view, items)}." for verb, items in sides)
