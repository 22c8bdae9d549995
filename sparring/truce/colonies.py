"""Runs the picks, and the colonies' queues and sliders, for goods and credits alone."""

from sparring.peaceful.courting import buy, credits, on_table, rivals, worth
from sparring.seat import Seat, Table

DISCOVERIES = 13  # that the last stage needs
# What a discovery is worth beyond being one of the thirteen, in credits.
_USEFUL = {
    "land_registry": 300,
    "apprenticeships": 250,
    "photonics": 250,
    "deep_boring": 250,
    "crystallography": 250,
    "combines": 200,
    "banking": 200,
    "agronomy": 150,
    "company_towns": 100,
    "hardy_stock": 60,
    "crawlers": 50,
    "watermills": 50,
    "cold_storage": 40,
    "conveyors": 40,
    "draught_beasts": 30,
    "citizen_army": -40,
    "family_trades": -40,
    "export_houses": -60,
}
_RESEARCH = 2.5  # credits that a point of research is worth
_PICK = 130  # credits that a bought discovery saves
_INDUSTRY, _HOME_INDUSTRY = 2.5, 0.3  # credits for a point. The home's shipyard makes most that it needs
_REPAID = 20  # credits for each point of RAW, the most that it pays for Productivity
_FREE_OF_INDUSTRY = ("Productivity", "Beacon")


def study(seat: Seat) -> None:
    hand = seat.view["discoveries"]
    if len(hand["known"]) < DISCOVERIES and hand["on_offer"] and not hand["pick"]:
        card = max(
            hand["on_offer"], key=lambda c: _USEFUL.get(c["study"], 0) - _RESEARCH * c["cost"]["research"]
        )
        seat.give("add_project", queue={}, plan={"kind": "study", "what": card["study"]})


def buy_a_discovery(seat: Seat, most: float) -> None:
    """Buys one that costs less than it is worth, with the pick that it saves."""
    hand = seat.view["discoveries"]
    saved = _PICK * (len(hand["known"]) < DISCOVERIES)
    for other in [rival["other"] for rival in rivals(seat) if not rival["war"]]:
        gains = [
            (saved + _USEFUL.get(item["study"], 0) + worth(seat, other, takes=[item]), item)
            for item in (entry["item"] for entry in on_table(seat, other, "can_take", "discovery"))
            if item["study"] != hand["pick"]
        ]
        gain, item = max(gains, key=lambda pair: pair[0], default=(0, {}))
        if gain > 0 and buy(seat, other, [item], most):
            return


def build(seat: Seat, *, growing: bool, storing: bool) -> None:
    """Keeps one job in hand at each colony, and Productivity up with the Census."""
    spare = credits(seat)
    for colony in seat.view["colonies"]:
        queued = _queued(seat, colony)
        level = colony["productivity"]
        price, raw = 10 * (level + 1), colony["output"] / max(1, min(level, colony["census"]))
        wanted = not level or (growing and level < colony["census"] and price <= _REPAID * raw)
        if wanted and price <= spare + 10 and not any("Productivity" in name for name in queued):
            seat.give("add_project", queue={"system": colony["system"]}, plan={"kind": "productivity"})
            spare -= price
        # A patrol's ships are named with their number, and do not count as the job.
        idle = all(name.startswith(_FREE_OF_INDUSTRY) or "×" in name for name in queued)
        if level and idle and (growing or storing):
            _begin_a_job(seat, colony, spare, growing=growing, storing=storing)


def _queued(seat: Seat, colony: Table) -> list[str]:
    return [project["name"] for project in seat.view["projects"] if project["system"] == colony["system"]]


def _begin_a_job(seat: Seat, colony: Table, spare: float, *, growing: bool, storing: bool) -> None:
    """Queues what repays soonest. An Outpost is three more plots, and a Warehouse holds the Lens's ore."""
    system = {"system": colony["system"]}
    jobs: list[tuple[float, Table, Table]] = []
    for queue in (system, *(system | {"planet": site["planet"]} for site in colony["sites"])):
        for offer in seat.game.offers(**queue, look_ahead=False):
            plan, cost = offer["plan"], sum(offer["cost"].values())
            if offer["refusal"] or offer["cost"].get("credits", 0) > max(spare, 5):
                continue
            if growing and plan["kind"] in ("outpost", "belt_mine"):
                jobs.append((3 if plan["kind"] == "outpost" else 6, queue, plan))
            elif growing and plan.get("what") == "exchange" and cost < 6 * colony["output"]:
                jobs.append((2 * cost / colony["output"], queue, plan))
            elif storing and plan.get("what") == "warehouse" and cost < 50:
                jobs.append((cost / 3, queue, plan))
    if jobs:
        _, queue, plan = min(jobs, key=lambda job: job[0])
        seat.give("add_project", queue=queue, plan=plan)


def set_sliders(seat: Seat, *, studying: bool) -> None:
    """A region makes the root of its share, so the best share is the square of what its work is worth.

    Nothing goes to Agriculture, since every Census adds to the price of peace.
    """
    for colony in seat.view["colonies"]:
        if not (output := colony["output"]):
            continue
        busy = any(not name.startswith(_FREE_OF_INDUSTRY) for name in _queued(seat, colony))
        worths = {
            "commerce": output,
            "industry": output * (_HOME_INDUSTRY if colony["system"] == seat.home else _INDUSTRY) * busy,
            "research": min(colony["census"], colony["productivity"]) * _RESEARCH * studying,
            "agriculture": 0,
        }
        weights = {
            region: round(100 * (value / max(worths.values())) ** 2) for region, value in worths.items()
        }
        seat.give("set_shares", systems=[colony["system"]], weights=weights)
