"""The actions that several sections share. The player rebinds each of them once, for every screen."""

from tui.keys.sections.action import Action

FULL_SCREEN = ("anywhere", "helped")
PAGE = ("game", *FULL_SCREEN)

HELP = Action("anywhere.help", "?", "help", "Help for this screen.", synonyms="keys shortcuts controls")
PALETTE = Action("anywhere.palette", ":", "commands", "Search every action by name.", footer=False)
SETTINGS = Action(
    "anywhere.settings",
    ",",
    "settings",
    "Open the settings.",
    synonyms="options preferences theme colours colors ascii rebind keys",
)
ENCYCLOPEDIA = Action(
    "anywhere.encyclopedia",
    "E",
    "encyclopedia",
    "Open the encyclopedia.",
    footer=False,
    synonyms="manual rules wiki",
)
FLEET_ORDERS = (
    Action("orders.explore", "e", "explore", "Explore an unknown lane with Scouts."),
    Action("orders.move", "m", "move", "Move the picked fleet to a star.", "send('move')"),
    Action("orders.settle", "s", "settle", "Found a colony with a convoy.", "send('settle')"),
    Action(
        "orders.attack",
        "a",
        "attack",
        "Attack the forces at a star, and blockade any colony.",
        "send('attack')",
    ),
    Action("orders.bombard", "b", "bombard", "Bombard a colony's Census or Productivity.", "send('bombard')"),
    Action("orders.invade", "i", "invade", "Land troops to take a colony.", "send('invade')"),
    Action("orders.trade", "t", "trade", "Set a convoy to trade at a colony.", "send('trade')"),
    Action("orders.patrol", "p", "patrol", "Guard a system against raiders.", "send('patrol')"),
    Action(
        "orders.detach",
        "d",
        "detach",
        "Split the picked fleet, or move units between it and another.",
        "split",
    ),
    Action("orders.repair", "y", "repair", "Return to a yard for repairs."),
    Action("orders.hold", "o", "hold", "Stop the picked fleet where it is."),
    Action(
        "orders.merge",
        "g",
        "merge",
        "Merge the picked fleet into another, here or far away.",
        synonyms="join follow gather",
    ),
    Action(
        "orders.merge_all", "G", "merge all", "Merge every idle fleet here into the picked one.", "gather"
    ),
    Action("orders.stance", "S", "stance", "Set how the picked fleet fights, and when it retreats."),
    Action("orders.reserve", "r", "reserve", "Put the picked fleet into reserve."),
    Action("orders.wake", "w", "wake", "Wake the picked fleet from reserve."),
    Action(
        "orders.fill_berths",
        "B",
        "board",
        "Fill the berths with the troops and flights here.",
        synonyms="load embark",
    ),
    Action("orders.take_in_turn", "T", "take in turn", "Invade several colonies, one after another."),
    Action(
        "orders.reinforce",
        "R",
        "reinforce",
        "Order what the fleet's make-up lacks, and send it on.",
        synonyms="replace replacements",
    ),
    Action(
        "orders.makeup",
        "W",
        "make-up",
        "Set the make-up that is wanted for the picked fleet.",
        synonyms="template",
    ),
    Action("orders.rally", "Y", "rally", "Have shipyards send their new ships to the picked fleet."),
    Action("orders.name", "C", "name", "Name the picked fleet.", "name_fleet", synonyms="rename call"),
)


def order_keys(*in_footer: str) -> list[Action]:
    return [
        *(order._replace(footer=order.name in in_footer) for order in FLEET_ORDERS),
        Action("orders.list", "space O", "orders", "List the picked fleet's orders.", "orders", footer=False),
        Action("orders.next_idle", ".", "next idle", "Pick the next fleet that has no orders."),
    ]


def list_keys(
    label: str = "select", *, footer: bool = True, priority: bool = False, screen: str = "lists"
) -> list[Action]:
    """Returns the keys of a list. They call `action_go(way)`, whose `way` suits `ListCursor.go`."""
    return [
        Action(f"{screen}.up", "up k", label, "Go up a row.", "go('up')", footer, priority),
        Action(f"{screen}.down", "down j", label, "Go down a row.", "go('down')", footer, priority),
        Action(f"{screen}.page_up", "pageup", label, "Go up a page.", "go('pageup')", footer=False),
        Action(f"{screen}.page_down", "pagedown", label, "Go down a page.", "go('pagedown')", footer=False),
        Action(f"{screen}.top", "home", label, "Go to the top.", "go('home')", footer=False),
        Action(f"{screen}.bottom", "end", label, "Go to the bottom.", "go('end')", footer=False),
    ]


def filter_keys(*, footer: bool = True) -> list[Action]:
    """Returns the keys of a widget that mixes in `ListFilter`. List them before any other use of Escape."""
    return [
        Action("lists.filter", "/", "filter", "Filter this list as you type.", "type_filter", footer, True),
        Action("lists.stop_typing", "escape", "stop typing", "Stop typing, and keep the filter."),
        Action("lists.show_all", "escape", "show all", "Drop the filter.", "drop_filter"),
    ]


def scroll_keys(what: str) -> list[Action]:
    """Returns the keys of text that has no cursor. They call `action_read_on(step)`."""
    return [
        Action("lists.scroll_down", "J", "scroll", f"Scroll {what} down.", "read_on(1)"),
        Action("lists.scroll_up", "K", "scroll", f"Scroll {what} up.", "read_on(-1)"),
    ]
