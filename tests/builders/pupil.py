"""A newcomer, who knows nothing of the guide's insides: it reads the strip, and does what that says."""

import re

KEYS = {"←": "left", "→": "right", "↑": "up", "↓": "down"}
KEY = r"(Enter|Escape|Tab|Space|Home|End|[^\s])(?=[\s,.;]|$)"
PATIENCE = 12


def strip(player):
    """Its heading and its text, or None if it is not showing."""
    lines = player.lines
    top = next((y for y, line in enumerate(lines) if y > 1 and line.startswith(" Guide ")), None)
    return top and (lines[top], " ".join(line.strip() for line in lines[top + 1 : -1]).strip())


async def press(player, key):
    await player.press(KEYS.get(key, key.lower() if len(key) > 1 else key))


async def choose(player, label):
    for _ in range(3 * PATIENCE):
        if re.search(rf"▸[^│]{{0,8}}{label}", "\n".join(player.lines[:-4])):
            return await player.press("enter")
        await player.press("down")
    raise AssertionError(f"{label} cannot be chosen:\n{player.text}")


async def select(player, label):
    for key in ["down"] * 4 + ["up"] * 8:
        if re.search(rf"▸[^│]*({label})", player.text):
            return
        await player.press(key)
    raise AssertionError(f"{label} cannot be selected:\n{player.text}")


async def until(player, key, what):
    for _ in range(PATIENCE):
        before = strip(player)[0]
        await press(player, key)
        if strip(player)[0] != before or f"[{what}]" in player.text:
            return
    raise AssertionError(f"{what} never shows:\n{player.text}")


async def end_turn(player, key):
    await press(player, key)
    if "y end the turn anyway" in player.text:
        await player.press("y")


async def first_offered(player):
    await player.press("enter")


# It has no opinions, so it takes the first of whatever it is offered.
PHRASES = (
    (r"Go to \w+ \((.)\)", press),
    (rf"[Pp]ress {KEY} until (\w+)", until),
    (rf"[Pp]ress {KEY} to end the turn", end_turn),
    (rf"[Pp]ress {KEY} to propose.*", lambda player, key: player.press(key, "enter")),
    (r"Lower the slider.*", lambda player: player.press("H")),
    (r"[Ss]elect (Industry)", select),
    (r"and pick (?:a good|the one|one)", first_offered),
    (r"and pick the other", lambda player: choose(player, "Convoy")),
    (r"pick a spare ware", lambda player: select(player, "Smithore")),
    (r"press (.) to ask less", lambda player, key: player.press(*[key] * 6)),
    (r"choose (\w+)", choose),
    (rf"(?:[Pp]ress|then|and) {KEY}", press),
)


async def obey(player):
    """Does what the strip says, once."""
    heading, text = strip(player)
    if goes_on := re.search(rf"Press {KEY} to go on", heading):
        await press(player, goes_on[1])
        return
    text = text[re.search(r"(?<=[.?] )(Go to|Press|Select|Pick|Lower|Move) ", text).start() :]
    while found := [(m, act) for phrase, act in PHRASES if (m := re.search(phrase, text))]:
        match, act = min(found, key=lambda each: each[0].start())
        await act(player, *match.groups())
        text = text[match.end() :]
    if "enter give the order" in player.text:  # raiders are in the way, and the game shows the odds first
        await player.press("enter")


async def follow(player, to="Guide finished", most=90):
    """Obeys until the heading says that. Returns all that it read."""
    read = []
    while to not in strip(player)[0]:
        read.append(strip(player))
        assert len(read) < most and read.count(read[-1]) < PATIENCE, f"stranded:\n{player.text}"
        await obey(player)
    return read
