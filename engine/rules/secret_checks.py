"""What must hold of the secrets in a set of rules."""

from engine.base.errors import require, within
from engine.rules.model import Rules
from engine.rules.secrets import Nature, Reward, SecretKind


def check_secrets(rules: Rules) -> None:
    for key, kind in rules.secrets.items():
        with within("secrets", key):
            require(kind.choices, "expected at least one choice", "choices")
            is_guarded = bool(kind.guards) or kind.nature is not Nature.HAVEN
            require(is_guarded, "a haven needs guards", "guards")
            require(not kind.near_homes or not kind.guards, "a guarded secret cannot be", "near_homes")
            seen, link = {key}, kind.leads_to
            while link is not None:
                require(link not in seen, "the chain runs in a circle", "leads_to")
                seen.add(link)
                link = rules.secrets[link].leads_to
            for place, (name, reward) in enumerate(kind.choices.items()):
                with within("choices", name):
                    _check_reward(rules, kind, reward, is_default=place == 0)


def _check_reward(rules: Rules, kind: SecretKind, reward: Reward, is_default: bool) -> None:
    require(not (is_default and reward.moves_goods), "the first choice is the default, and cannot move goods")
    require(reward.lane is None or kind.nature is Nature.WORMHOLE, "only a wormhole opens one", "lane")
    for part, goods in (("cost", reward.cost), ("goods", reward.goods)):
        for good in goods:
            resource = rules.resources[good]
            is_stocked = resource.stored and resource.held_by == "empire"
            require(is_stocked, "expected a resource that an empire stores", part, good)
