"""Keeps raiders off the colonies and the front in supply, so that the stack need not turn back."""

from collections import Counter

from sparring.one_stack.mustering import Army, is_guard
from sparring.seat import Seat, Table

_CORVETTE = "macedon"
_LENT = 6
_RELIEF = 25  # the strength that clears out raiders
_SUPPLYING = 3  # the Productivity at which a colony needs no depot


def post_patrols(seat: Seat) -> None:
    """Puts idle corvettes on patrol, and lends some from the largest patrol to one bare colony."""
    for system in sorted(seat.colonies):
        seat.give("keep_patrolled", system=system)
    patrols = [fleet for fleet in seat.view["fleets"] if fleet["units"].keys() == {_CORVETTE}]
    guards = Counter[int]()
    for fleet in patrols:
        post = fleet["system"] if fleet["destination"] is None else fleet["destination"]
        guards[post] += fleet["units"][_CORVETTE]
        if fleet["task"] == "hold":
            # The governor of expansion builds no Scouts that would join an idle fleet.
            seat.give("patrol", fleet=fleet["id"], system=post)
    blockaded = {trouble["system"] for trouble in seat.view["troubles"] if trouble["kind"] == "blockade"}
    bare = [system for system in sorted(seat.colonies - blockaded) if 2 * guards[system] < _LENT]
    lenders = [f for f in patrols if f["destination"] is None and f["units"][_CORVETTE] >= 2 * _LENT]
    if bare and lenders and seat.give("split_fleet", fleet=lenders[0]["id"], units={_CORVETTE: _LENT}):
        seat.give("patrol", fleet=max(fleet["id"] for fleet in seat.look()["fleets"]), system=bare[0])


def relieve(seat: Seat, army: Army, stack: Table | None) -> Table | None:
    """Sends a squadron to one colony that raiders hold, and returns what is left of the stack."""
    if stack is None or stack["strength"] < 6 * _RELIEF:
        return stack
    posts = {fleet["destination"] for fleet in seat.view["fleets"] if is_guard(fleet)}
    fleets = {seen["system"] for seen in seat.view["sightings"] if seen["owner"] in seat.enemies}
    blockaded = {trouble["system"] for trouble in seat.view["troubles"] if trouble["kind"] == "blockade"}
    raided = sorted(blockaded - posts - fleets - {stack["system"]})
    units = army.squadron(stack, _RELIEF)
    if not (raided and units and seat.give("split_fleet", fleet=stack["id"], units=units)):
        return stack
    fleets_now = {fleet["id"]: fleet for fleet in seat.look()["fleets"]}
    seat.give("patrol", fleet=max(fleets_now), system=raided[0])
    left: Table = fleets_now[stack["id"]]
    return left


def build_depot(seat: Seat, stack: Table | None) -> None:
    """Queues a supply depot at the colony nearest to the stack, if that is too small to supply it."""
    if stack is None or not seat.enemies:
        return
    jumps = seat.jumps_from(stack["system"])
    able = [colony for colony in seat.view["colonies"] if colony["productivity"]]
    port = min(able, key=lambda colony: jumps.get(colony["system"], len(jumps)), default=None)
    if port and (port["productivity"] < _SUPPLYING or port["restless"]):
        depot = {"kind": "building", "what": "depot"}
        if seat.give("add_project", queue={"system": port["system"]}, plan=depot):
            seat.give("move_project", project=max(p["id"] for p in seat.look()["projects"]), place=0)


def hurry_depots(seat: Seat) -> None:
    """Puts all the labour of a small colony into industry for as long as it is building a depot."""
    building = {project["system"] for project in seat.view["projects"] if project["name"] == "Supply depot"}
    for colony in seat.view["colonies"][1:]:
        slider = {"system": colony["system"], "region": "industry"}
        if colony["system"] in building:
            seat.give("set_share", **slider, share=100)
            seat.give("lock_share", **slider)
        elif colony["shares"]["industry"] == 100:
            seat.give("lock_share", **slider, locked=False)
