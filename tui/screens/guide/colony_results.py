"""What came of the player's choices at a colony, in the game's own figures and against the alternative."""

from engine import hindsight
from engine.base.amounts import percent
from engine.orders.order import Order
from engine.orders.shortages import BuyShortages
from engine.orders.sliders import SetShare
from engine.plots.allowances import ticks_left
from engine.plots.moves import Move, free_plots
from engine.projects.catalogue import title
from engine.rules.wording import product_name
from engine.surface.grid import LEVELS, square_name
from tui.keys import keyed
from tui.screens.guide import conditions
from tui.screens.guide.scene import Scene
from tui.text.numbers import brief, counted, signed
from tui.text.paybacks import gain_text, repay_text


def _move_text(scene: Scene, move: Move) -> str:
    good = product_name(scene.view.rules, move.fits[move.square])
    return f"{good} at {square_name(move.square)}, for {signed(move.payback.gain.value)}"


def mule(scene: Scene) -> str:
    before = scene.before.view
    own = hindsight.new_mules(before, scene.view)[0]
    good = product_name(before.rules, own.good)
    yours = f"Your {good} MULE gains {gain_text(own.payback)}, and {repay_text(own.payback)}."
    gain, moves = own.payback.gain.value, free_plots(before)
    here = [move for move in moves if (move.system, move.planet) == (own.system, own.planet)]
    if here and here[0].payback.gain.value > gain:
        return f"{yours} The best here is {_move_text(scene, here[0])}. Like beside like makes more."
    if moves and moves[0].payback.gain.value > gain:
        listed = keyed("{surface.free_plots} lists")
        best = signed(moves[0].payback.gain.value)
        return f"{yours} None here does better, but {listed} one on another planet, at {best}."
    lesser = next((move for move in here if move.payback.gain.value < gain), None)
    return f"{yours} None does better" + (f": next is {_move_text(scene, lesser)}." if lesser else ".")


def assay(scene: Scene) -> str:
    if scene.turn_ended:
        before = scene.before.view
        unused = sum(ticks_left(before.at(colony)) for colony in before.empire.colonies)
        return (
            f"You made no assay, and {counted(unused, 'tick')} of field time went unused. It does not keep, "
            "so assay whenever some is spare, and before you mine."
        )
    found = max(hindsight.new_readings(scene.before.view, scene.view), key=lambda reading: reading.read)
    if found.level is None:
        return (
            f"That takes more field time than is left, so the reading comes later. A blind mine there "
            f"promises {signed(found.blind)} Cr a turn. Near plots are quicker."
        )
    mine = (
        f"It reads {LEVELS[found.level]}: a mine there gains {signed(found.read)} Cr a turn, "
        f"where a blind one promised {signed(found.blind)}."
    )
    if found.other is None:
        return mine
    good, gain = product_name(scene.view.rules, found.other.good), found.other.payback.gain.value
    verdict = "so mine" if found.read > gain else "so do not mine"
    return f"{mine} A MULE for {good} gains {signed(gain)}, {verdict} there. Assay first."


def _when(turn: int | None) -> str:
    return f"on turn {turn}" if turn else "late, if ever"


def queue(scene: Scene) -> str:
    first, second, *_ = conditions.longest_queue(scene)
    now, swapped = hindsight.finishing_either_way(scene.now, first, second)
    one, other = (title(scene.view, project.plan, project.count) for project in (first, second))
    yours = f"{one} is done {_when(now[0])}, and {other} {_when(now[1])}."
    if first.plan == second.plan:
        return f"{yours} Two of a kind only wait in line: add a different project, and move it up."
    if now == swapped:
        return f"{yours} Swapped, they finish no sooner: order matters only when both lack the same thing."
    swap = keyed("{projects.move_up} and {projects.move_down} move them.")
    return f"{yours} Swapped: {other} {_when(swapped[1])}, and {one} {_when(swapped[0])}. {swap}"


def shortage(scene: Scene) -> str:
    rules, forecast = scene.view.rules, scene.now.forecast
    if not forecast.short:
        return "Your stocks bear even that, this turn. When one will not, a ! in the top bar warns you."
    held = hindsight.worst_held_back(scene.now)
    if held is None or held[1].limit is None:
        goods = " and ".join(product_name(rules, good) for good in sorted(forecast.short))
        return f"You are short of {goods}, so someone goes without. The ! in the top bar warns of that."
    system, line = held
    need = forecast.supply(system)[held[1].limit]
    return (
        f"Work needs {brief(need.need)} {product_name(rules, held[1].limit)} and you have "
        f"{brief(need.stock)}, so "
        f"{line.name} runs at {percent(line.rate)}. It makes {brief(line.made)} where it could make "
        f"{brief(line.full)}: the scarcest input sets the pace."
    )


def _other_cures(scene: Scene, taken: type[Order] | None) -> str:
    """Words the cures that were not taken, with what each would have gained this turn."""
    words, regions = "", scene.view.rules.regions
    for order, gain in hindsight.cures(scene.before):
        if type(order) is not taken:
            name = (
                f"{regions[order.region].name} at {order.share}%" if isinstance(order, SetShare) else "Buying"
            )
            words += f" {name} would gain {signed(gain)} Cr."
    return words


def cure(scene: Scene) -> str:
    if scene.turn_ended:
        return f"You bore the shortage, and lost some of that turn's work.{_other_cures(scene, None)}"
    if conditions.is_short(scene) and conditions.makes_more(scene):
        others = _other_cures(scene, None)
        return f"Making more is the cure that lasts, but it helps only from next turn.{others}"
    gain = signed(hindsight.gain_this_turn(scene.before, scene.now))
    if conditions.bought(scene):
        ends = "eases" if conditions.is_short(scene) else "ends"
        yours = f"Buying {ends} it for this turn, and gains {gain} Cr.{_other_cures(scene, BuyShortages)}"
    else:
        yours = f"Using less ends it, and gains {gain} Cr this turn.{_other_cures(scene, SetShare)}"
    return f"{yours} To work harder for good, make more."
