"""The last look before a fleet is sent to fight: the odds, the price of a siege, and who will mind."""

from collections.abc import Iterator, Sequence

from engine.base.records import replace
from engine.fleets.supply import turns_left
from engine.orders.many_fleets import Command, CommandFleets
from engine.orders.order import Order
from engine.orders.war import Attack, Bombard, Invade, InvadeInTurn
from engine.state.fleet import Fleet, Target
from engine.state.wars_and_treaties import MOST_TENSION, relation_between
from engine.view.names import name_of
from engine.war.counters import verdict
from engine.war.expected_fights import own_fleets_waiting, provoked
from engine.war.odds import attack_matchups
from engine.war.sieges import bombardment, point_cost
from tui.dialogs.dialog import Dialog
from tui.keys import bindings
from tui.look.inks import Ink
from tui.screens.fleet_orders.odds import ODDS_ROWS, OddsWorker
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import fleet_mark
from tui.text.numbers import counted
from tui.text.summaries import force_summary
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, width_of, wrap

WIDTH = 74


class Briefing(Dialog[Order]):
    """Answers with the order, if the player goes ahead."""

    BINDINGS = bindings("briefing")

    def __init__(
        self,
        roster: Roster,
        fleet: Fleet,
        verb: str,
        system: int,
        order: Order,
        escorts: Sequence[Fleet] = (),
    ) -> None:
        super().__init__(f"{verb} {roster.view.chart.systems[system].name}?")
        self._roster, self._fleet, self._system, self._order = roster, fleet, system, order
        self._escorts, command = escorts, order.command if isinstance(order, CommandFleets) else None
        self._invades = isinstance(order, Invade | InvadeInTurn) or command is Command.INVADE
        self._bombards = isinstance(order, Bombard) or command is Command.BOMBARD
        self._fights = (
            self._invades or self._bombards or isinstance(order, Attack) or command is Command.ATTACK
        )
        self._ambush = roster.ambush(fleet, system)
        self._field = system if self._fights or self._ambush is None else self._ambush
        self._odds = OddsWorker(roster.view, self, self._refit, attacking=self._fights, escorts=escorts)
        fleets = list(dict.fromkeys([fleet, *escorts, *own_fleets_waiting(roster.view, fleet, self._field)]))
        self._matchups = verdict(attack_matchups(roster.view, fleets, self._field, self._fights))

    def _refit(self) -> None:
        self._fit()
        self.sheet.redraw()

    @property
    def _odds_rows(self) -> int:
        return ODDS_ROWS if self._invades else self._odds.rows(self._fleet, self._field)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "aim" or self._bombards

    def wanted_width(self) -> int:
        return WIDTH

    def wanted_height(self, width: int) -> int:
        return 3 + self._odds_rows + sum(len(wrap(line, width)) for line in self._notes()) + 2

    def _notes(self) -> Iterator[Line]:
        view, order = self._roster.view, self._order
        if self._bombards and isinstance(order, Bombard | CommandFleets):
            points = Span(
                str(bombardment(view.rules, view.designs, [self._fleet, *self._escorts])),
                Ink.BRIGHT,
                bold=True,
            )
            aims = [
                Span(f"[{aim.title()}]", Ink.BRIGHT, True, Ink.SELECTED)
                if aim is order.target
                else Span(f" {aim.title()} ", Ink.DIM)
                for aim in Target
            ]
            yield ["Aim ", *aims, "  with ", points, " points a turn."]
            census = view.foreign[self._system].census
            if order.target is Target.CENSUS:
                yield f"At Census {census}, the next point costs {point_cost(view.rules, census)}."
            else:
                yield f"A point costs {point_cost(view.rules, 1)} × their Productivity, which you cannot see."
        for seen in self._roster.seen.get(self._field, ()):
            name = self._roster.force_title(seen, ": ")
            yield [
                *name,
                force_summary(view.rules, seen.squads, WIDTH - width_of(name)),
            ]
        if self._matchups:
            yield [Span("Yours, at equal cost: ", Ink.DIM), self._matchups]
        yield from self._company()
        if others := len(own_fleets_waiting(view, self._fleet, self._field)):
            yield f"The odds in space count your {counted(others, 'other fleet')} there."
        if self._ambush is not None and (not self._fights or self._ambush != self._system):
            where = view.chart.systems[self._ambush].name
            yield Span(f"! Hostile forces were seen at {where}. The fleet may have to fight there.", Ink.WARN)
        if self._system not in self._roster.supplied and (turns := turns_left(view, self._fleet)) is not None:
            span = f"after {counted(turns, 'turn')}" if turns else "at once"
            kept = view.rules.war.unsupplied_power
            yield Span(f"! Out of supply there: {kept}% strength, and losses begin {span}.", Ink.WARN)
        targets = order.systems if isinstance(order, InvadeInTurn) else (self._system,) * self._fights
        for seat in sorted({seat for system in targets for seat in provoked(view, system)}):
            relation = relation_between(view.relations, view.empire.seat, seat)
            if relation and relation.truce_until:
                warning = f"! You have a truce with {name_of(view, seat)}. This is a betrayal, and means war."
                yield Span(warning, Ink.WARN)
                continue
            now = f" from {relation.tension}" if relation else ""
            warning = f"! You are not at war with {name_of(view, seat)}. This raises Tension{now}"
            yield Span(f"{warning}, and {MOST_TENSION} means war, with any allies of theirs too.", Ink.WARN)

    def _company(self) -> Iterator[Line]:
        """Yields what there is to say of an order for several fleets, or for several colonies."""
        systems = self._roster.view.chart.systems
        if isinstance(self._order, InvadeInTurn) and (later := self._order.systems[1:]):
            names = ", ".join(systems[each].name for each in later)
            yield f"Then {names}. It leaves a garrison at each but the last, and stays there."
        trips = (self._roster.voyage(fleet, self._system) for fleet in (self._fleet, *self._escorts))
        if len(turns := sorted({trip.arrival for trip in trips if trip})) > 1:
            apart = f"! They arrive from turn {turns[0]} to turn {turns[-1]}, and fight as they come."
            yield Span(f"{apart} The odds are for all at once, so merge them first.", Ink.WARN)

    def paint(self, canvas: Canvas) -> None:
        view, fleet = self._roster.view, self._fleet
        ours = force_summary(
            view.rules, [s for each in (fleet, *self._escorts) for s in each.squads], canvas.width - 2
        )
        canvas.text(0, 0, [fleet_mark(fleet), " ", ours])
        trip = self._roster.arrival(fleet, self._system).capitalize()
        canvas.text(0, 1, f"{trip}. Stance: {fleet.stance}.", Ink.DIM)
        space = canvas.sub(0, 2, height=self._odds_rows + 1)
        if self._invades:
            space, ground = space.sub(0, 0, space.width // 2 - 1), space.sub(space.width // 2 + 1, 0)
            ground.rule(0, "Then the landing")
            self._odds.paint(ground.sub(0, 1), fleet, self._system, landing=True)
        space.rule(0, f"In space at {view.chart.systems[self._field].name}")
        self._odds.paint(space.sub(0, 1), fleet, self._field)
        y = self._odds_rows + 4
        if self._bombards:
            canvas.hotspot((0, y, canvas.width, 1), self.action_aim)
        for line in self._notes():
            y = canvas.paragraph(0, y, line)
        canvas.rule(canvas.height - 1)

    def action_aim(self) -> None:
        if isinstance(order := self._order, Bombard | CommandFleets):
            self._order = replace(order, target=next(aim for aim in Target if aim is not order.target))
            self.sheet.redraw()

    def action_agree(self) -> None:
        self.answer(self._order)
