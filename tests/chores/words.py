"""What the word lists held when saves began to point into them.

After adding words, `./run words` pins them too.
"""

import json
from hashlib import sha256
from pathlib import Path

import msgspec

from engine.food.words import words

PINS = Path(__file__).parents[1] / "pinned" / "words.json"


def word_lists():
    return json.loads(msgspec.json.encode(words()))


def outline(node):
    """The lengths of the lists, at every depth."""
    if isinstance(node, dict):
        return {key: outline(value) for key, value in node.items()}
    if not isinstance(node, list):
        return None
    inner = [outline(value) for value in node]
    return inner if any(inner) else len(node)


def trimmed(node, lengths):
    if isinstance(lengths, dict):
        return {key: trimmed(node[key], inner) for key, inner in lengths.items()}
    if isinstance(lengths, list):
        return [trimmed(value, inner) for value, inner in zip(node, lengths, strict=False)]
    return node if lengths is None else node[:lengths]


def digest(node):
    return sha256(json.dumps(node).encode()).hexdigest()[:16]


def moved(lists):
    """The names of the lists in which a pinned entry is no longer in its place."""
    pins = json.loads(PINS.read_text())
    return [name for name, (pin, lengths) in pins.items() if digest(trimmed(lists[name], lengths)) != pin]


if __name__ == "__main__":
    assert not (PINS.exists() and moved(word_lists())), "an entry has moved"
    rows = (f'"{name}": {json.dumps([digest(node), outline(node)])}' for name, node in word_lists().items())
    PINS.write_text("{\n" + ",\n".join(rows) + "\n}\n")
