"""Orders about secrets: digging in a ruin, and choosing what to do with a find."""

from engine.base.errors import Refused
from engine.base.field_types import Key, Small, Square, SystemId
from engine.base.records import replace
from engine.colonies.stocks import receive, stock_at
from engine.orders.order import Order, check_credits, own_colony
from engine.plots.allowances import ticks_left
from engine.rules.economy import CREDITS
from engine.secrets.digging import PLOTS, VAULT, dig_time, digs_left, reading_at, ruin_on
from engine.secrets.knowing import look_for_secrets, with_secret
from engine.secrets.rewards import take_reward, why_cannot_choose
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.secrets import SecretStep, Stage, Trench, known_at, secret_at
from engine.view.own import View, view_of


class Dig(Order, frozen=True):
    """Digs a trench at once, with this turn's field time. It disturbs no MULE."""

    system: SystemId
    planet: Small
    square: Square

    def paid_for(self, view: View) -> Empire:
        """Returns the empire with the fee and the field time spent. Raises Refused."""
        colony, ruin = own_colony(view, self.system), ruin_on(view, self.system, self.planet)
        if ruin is None or (site := colony.site(self.planet)) is None:
            raise Refused("There is no ruin to dig on that planet.")
        if self.square not in PLOTS:
            raise Refused("Only a plot can be dug.")
        if any(trench.square == self.square for trench in ruin.trenches):
            raise Refused("That plot has been dug.")
        ticks, left = dig_time(view.at(colony), site, self.square).value, ticks_left(view.at(colony))
        if ticks > left:
            raise Refused(f"That trench takes {ticks} ticks of field time, and {left} are left this turn.")
        check_credits(fee := view.rules.hiding.dig_fee, stock_at(view.empire, self.system).get(CREDITS, 0))
        draft = Draft(view.empire)
        draft.set_colony(replace(colony, ticks_used=colony.ticks_used + ticks))
        receive(view.rules, draft, self.system, {CREDITS: -fee})
        return draft.done()

    def apply(self, game: GameState, seat: int) -> GameState:
        view = view_of(game, seat)
        game = game.with_empire(self.paid_for(view))
        ruin, secret = ruin_on(view, self.system, self.planet), secret_at(game.secrets, self.system)
        assert ruin and secret
        trench = Trench(self.square, reading_at(self.square, secret.vault))
        secret = replace(secret, trenches=(*secret.trenches, trench))
        if trench.reading == VAULT:
            until = game.turn + game.rules.hiding.answer_turns
            secret = replace(secret, stage=Stage.CLAIMED, finder=seat, until=until)
        elif digs_left(game.rules, ruin) == 1:
            secret = replace(secret, stage=Stage.LOST)
        return look_for_secrets(with_secret(game, secret), seat)

    def reveals(self, before: View, after: View) -> bool:
        return True


class AnswerSecret(Order, frozen=True):
    """Makes one of the choices that a claimed secret offers."""

    system: SystemId
    choice: Key

    def apply(self, game: GameState, seat: int) -> GameState:
        view = view_of(game, seat)
        known, secret = known_at(view.empire.secrets, self.system), secret_at(game.secrets, self.system)
        if known is None or secret is None or known.stage is not Stage.CLAIMED:
            raise Refused("No find awaits your choice there.")
        choices = view.rules.secrets[known.kind].choices
        if self.choice not in choices:
            raise Refused(f"The choices there are {', '.join(choices)}.")
        if reason := why_cannot_choose(view, self.system, choices[self.choice]):
            raise Refused(reason)
        return take_reward(game, secret, self.choice, SecretStep.CHOSEN)

    def reveals(self, before: View, after: View) -> bool:
        return True
