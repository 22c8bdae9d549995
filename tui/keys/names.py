"""What the settings file calls each action. A name that has been released never changes."""

from functools import cache

_WAYS = ("left", "down", "up", "right")
_SCREENS = {"new": "new_game", "explain": "explanation", "haggling": "deal", "standing": "standing_order"}

# Actions that many screens have, each rebound once for all of them.
_SHARED = {
    "go('up')": "lists.up",
    "go('down')": "lists.down",
    "go(-1)": "lists.up",
    "go(1)": "lists.down",
    "go('pageup')": "lists.page_up",
    "go('pagedown')": "lists.page_down",
    "go('home')": "lists.top",
    "go('end')": "lists.bottom",
    "read_on(1)": "lists.scroll_down",
    "read_on(-1)": "lists.scroll_up",
    "help": "anywhere.help",
    "palette": "anywhere.palette",
    "encyclopedia": "anywhere.encyclopedia",
}
_ERRANDS = ("move", "settle", "attack", "bombard", "invade", "trade", "patrol")
_ORDERS = {
    **{f"send('{errand}')": errand for errand in _ERRANDS},
    **{same: same for same in ("explore", "repair", "hold", "merge", "stance", "reserve", "wake")},
    "split": "detach",
    "gather": "merge_all",
    "orders": "list",
    "next_idle": "next_idle",
}
# Where the player types text, and where keys are mended, the keys stay as they are.
_FIXED_SCREENS = ("settings", "search", "prompt")


def _steps(method: str, noun: str) -> dict[str, str]:
    return {f"{method}(-1)": f"previous_{noun}", f"{method}(1)": f"next_{noun}"}


def _amounts(method: str, less: str = "lower", more: str = "raise") -> dict[str, str]:
    steps = {-1: less, 1: more, -10: f"{less}_ten", 10: f"{more}_ten"}
    return {f"{method}({step})": name for step, name in steps.items()}


# By screen, the actions whose method would make a poor name.
_RENAMED = {
    "settings": {
        **_steps("step", "value"),
        **_steps("step_screen", "screen"),
        "rebind(False)": "rebind",
        "rebind(True)": "add_key",
    },
    "title": {
        "resume": "continue",
        "new": "new_campaign",
        "guided": "guided_campaign",
        "look_up": "encyclopedia",
        "leave": "quit",
    },
    "load": {"leave": "back", "to_turns": "earlier_turns", "to_campaigns": "campaigns"},
    "new": _steps("step", "value"),
    "game": {**_steps("step_colony", "colony"), "leave": "quit"},
    "galaxy": {
        **{f"jump('{way}')": way for way in _WAYS},
        **{f"pan('{way}')": f"pan_{way}" for way in _WAYS},
        **_steps("step_fleet", "fleet"),
        "zoom(1)": "zoom_in",
        "zoom(-1)": "zoom_out",
        "inspect": "open_system",
        "overlay": "next_overlay",
    },
    "system": {
        **_steps("step_planet", "planet"),
        **_steps("step_system", "system"),
        "land": "open_surface",
        "heir": "send_growth",
        "mine": "queue_belt_mine",
        "outpost": "queue_outpost",
        "buildings": "switch_building",
    },
    "projects": {
        "move(1)": "move_down",
        "move(-1)": "move_up",
        "number": "how_many",
        "more(1)": "more",
        "more(-1)": "fewer",
        "order": "funding_order",
        "scroll(-1)": "scroll_up",
        "scroll(1)": "scroll_down",
    },
    "economy": {
        **_amounts("adjust"),
        **_steps("resource", "resource"),
        **_steps("region", "slider"),
        "adjust(-100)": "lower_fully",
        "adjust(100)": "raise_fully",
        "mark_all(True)": "mark_all",
        "mark_all(False)": "mark_none",
        "sliders": "open_sliders",
        "copy": "copy_split",
        "fund(1)": "fund_later",
        "fund(-1)": "fund_sooner",
        "scroll(-1)": "scroll_up",
        "scroll(1)": "scroll_down",
    },
    "surface": {
        **_steps("overlay", "overlay"),
        "move(0,-1)": "left",
        "move(1,0)": "down",
        "move(-1,0)": "up",
        "move(0,1)": "right",
        "prospect": "best_assay",
        "planet": "next_planet",
    },
    "fleets": {**_steps("step_tab", "tab"), "step_fleet": "next_fleet", "locate": "show_on_map"},
    "store": {
        **_amounts("step", "sell", "buy"),
        "all(0)": "sell_all",
        "all(1)": "buy_all",
        "cover": "buy_shortfall",
        "standing": "standing_order",
    },
    "kitchen": {
        **_steps("step_tab", "tab"),
        **_steps("variant", "variant"),
        **_steps("part", "part"),
        "send": "send_teams",
        "delegate": "automatic",
        "edit": "build_dish",
        "service": "switch_service",
    },
    "diplomacy": {"decline": "reject", "bargain": "deal", "renounce": "break_treaty", "war": "declare_war"},
    "reports": {
        "visit": "go_there",
        "widen": "show_all",
        "battle": "read_battle",
        "subject": "next_subject",
        "tone": "next_tone",
        "verdict": "end_screen",
    },
    "ending": {**_steps("measure", "chart"), "close(False)": "play_on", "close(True)": "quit"},
    "attention": {**_steps("step", "item"), "visit": "go_there", "agree": "end_anyway", "back": "close"},
    "menu": {"pick": "choose"},
    "confirm": {"agree": "yes", "back": "no"},
    "help": {"back": "close"},
    "explain": {
        **_steps("step", "figure"),
        "close": "fold",
        "open": "unfold",
        "toggle_part": "toggle",
        "choose": "all_figures",
    },
    "designer": {**_amounts("adjust"), "press": "toggle", "other": "other_design", "spend": "spend_points"},
    "governors": {
        "across(-1)": "left",
        "across(1)": "right",
        "back": "close",
        "row": "switch_row",
        "column": "switch_column",
        "everything": "switch_all",
    },
    "haggling": _amounts("step"),
    "standing": _amounts("step"),
    "briefing": {"agree": "accept"},
    "transfer": {**_amounts("shift", "fewer", "more"), "agree": "accept", "partner": "other_fleet"},
}


@cache
def name_of(declared: str) -> str:
    """From the "page.method" given to `bind`, the "screen.action" of the settings file."""
    page, _, method = declared.partition(".")
    if page in ("galaxy", "fleets") and method in _ORDERS:
        return f"orders.{_ORDERS[method]}"
    if method in _SHARED and page not in _FIXED_SCREENS:
        return _SHARED[method]
    # What is left with an argument has a word for one: `open('Galaxy')` is `open_galaxy`.
    plain = method.replace("('", "_").removesuffix("')").lower()
    return f"{_SCREENS.get(page, page)}.{_RENAMED.get(page, {}).get(method, plain)}"


def is_fixed(name: str) -> bool:
    return name.partition(".")[0] in _FIXED_SCREENS or name == "anywhere.settings"
