"""News of secrets."""

from engine.rules.secrets import Nature
from engine.rules.wording import reward_text
from engine.state.secrets import SecretNews, SecretStep, Stage
from engine.view.names import name_of
from engine.view.own import View
from tui.news.story import Story, Tone, system_name, tell
from tui.text.secrets import lasting_text, whereabouts

_SOURCES = {Nature.HAVEN: "The raiders' trail leads to", Nature.WORLD: "Every port is talking of"}


@tell.register
def _secret(event: SecretNews, view: View) -> Story:
    kind, system = view.rules.secrets[event.secret], event.system
    name, lasting = kind.name.lower(), lasting_text(view.rules, kind)
    at = _uncharted(view, event) if system is None else f"at {system_name(view, system)}"

    def story(text: str, tone: Tone = Tone.GOOD, page: str = "System") -> Story:
        return Story(tone, text.strip(), page, system)

    match event.step:
        case SecretStep.HEARD:
            return story(
                f"{_SOURCES.get(kind.nature, 'A clue points to')} the {name}, {at}. {lasting}", page="Galaxy"
            )
        case SecretStep.FOUND:
            return story(f"You have found the {name} {at}. {kind.about} {lasting}")
        case SecretStep.GATE:
            return story(f"An ancient gate has woken {at}. Its wormhole leads to the {name}.", page="Galaxy")
        case SecretStep.SURVEYED:
            return story(f"Your colony {at} can now dig in the {name}.", page="Surface")
        case SecretStep.CLAIMED:
            return story(f"The {name} {at} is yours, and awaits your choice. {kind.about}")
        case SecretStep.FORESTALLED:
            return story(f"Others have got to the {name} {at} first.", Tone.WARNING)
        case SecretStep.CAVED_IN:
            return story(f"The vault of the {name} {at} has caved in.", Tone.WARNING)
        case SecretStep.HELD if event.other not in (None, view.empire.seat):
            return story(
                f"{name_of(view, event.named[0])} now holds the {name} {at}. {lasting}", Tone.WARNING
            )
        case SecretStep.HELD:
            return story(f"You now hold the {name} {at}. {lasting}")
    return story(f"The {name} {at}: {outcome_text(view, event)}")


def outcome_text(view: View, event: SecretNews) -> str:
    """Says which choice was made, and what came of it."""
    choices = view.rules.secrets[event.secret].choices
    reward = choices[event.choice or next(iter(choices))]
    how = "the default was taken," if event.step is SecretStep.DEFAULTED else "you chose"
    learnt = " and ".join(view.rules.studies[key].name for key in event.discoveries)
    return f'{how} "{reward.name}". {f"You learn {learnt}." if learnt else reward_text(view.rules, reward)}'


def _uncharted(view: View, event: SecretNews) -> str:
    rumours = [k for k in view.empire.secrets if k.kind == event.secret and k.stage is Stage.RUMOURED]
    return whereabouts(view, rumours[0]) if len(rumours) == 1 else "beyond your charts"
