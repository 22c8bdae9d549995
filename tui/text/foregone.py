"""The offer to end a campaign whose result is no longer in doubt, in words."""

from engine.victory.foregone import Foregone
from engine.view.names import name_of
from engine.view.own import View


def outlook_text(won: bool) -> str:
    return "Your rivals are ready to concede" if won else "Victory looks out of reach"


def end_offer_text(won: bool) -> str:
    return f"{outlook_text(won)}. You may end the campaign now."


def grounds_text(view: View, result: Foregone) -> str:
    rival = name_of(view, result.rival)
    scores = f"Your score is {result.score}, and the best rival, {rival}, has {result.rival_score}."
    if result.won:
        return f"{scores} No rival is near to any way to win, and their known forces do not outweigh yours."
    return f"{scores} You are not near any other way to win."
