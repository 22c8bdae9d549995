"""The menu of ready-made splits of labour."""

from engine.colonies.sliders import preset_shares
from engine.orders.order import Order
from engine.orders.sliders import SetShares
from engine.view.own import View
from tui.dialogs.menu import Choice, Menu


def preset_menu(view: View, systems: tuple[int, ...]) -> Menu[Order]:
    rules, choices = view.rules, list[Choice[Order]]()
    for number, preset in enumerate(rules.presets.values(), 1):
        shares = preset_shares(rules, preset)
        split = [f"{rules.regions[key].name} {shares[key]}%" for key in rules.sliders if shares[key]]
        about = f"{', '.join(split)}. Locked sliders stay."
        choices.append(
            Choice(
                SetShares(systems, preset.weights), preset.name, "", about, key=str(number) * (number < 10)
            )
        )
    whom = view.chart.systems[systems[0]].name if len(systems) == 1 else f"{len(systems)} colonies"
    return Menu(f"Preset for {whom}", choices)
