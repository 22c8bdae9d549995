"""No tab of any page cuts a word, or lets a paragraph run out of its box, in a campaign at war."""

from pathlib import Path

from saves import folder
from tests.builders.playing import playing
from tui.screens.pages import PAGES
from tui.widgets.canvas import Canvas
from tui.widgets.spans import spans_of, width_of

WAR = Path(__file__).parents[2] / "saves" / "formats" / "1" / "war.toml"
WINDOWS = (80, 24), (120, 36), (200, 50)
BARS = 3  # the rows of the top bar and the footer
TABS = {"Projects": 3, "Economy": 3, "Fleets": 3, "Kitchen": 4, "Diplomacy": 4, "Empire": 6}


async def test_every_tab_shows_its_words_whole_in_three_windows(monkeypatch):
    clipped, lines = set(), []
    write, write_paragraph = Canvas.text, Canvas.paragraph

    def plain(line):
        return "".join(span.text for span in spans_of(line)).rstrip()

    def text(canvas, x, y, line, *more, width=None, **named):
        lines.append(line)
        if 0 <= y < canvas.height and width_of(plain(line)) > (canvas.width - x if width is None else width):
            clipped.add(plain(line))
        return write(canvas, x, y, line, *more, width=width, **named)

    def paragraph(canvas, x, y, line, *more, **named):
        end = write_paragraph(canvas, x, y, line, *more, **named)
        if y < canvas.height < end:
            clipped.add(plain(line))
        return end

    async with playing(folder.load(WAR)) as player:
        chart = player.campaign.view.chart
        for key, title in PAGES.items():
            await player.press(key)
            for tab in range(TABS.get(title, 1)):
                if tab:
                    await player.press("tab")
                with monkeypatch.context() as patch:
                    patch.setattr(Canvas, "text", text)
                    patch.setattr(Canvas, "paragraph", paragraph)
                    for width, height in WINDOWS:
                        player.page.paint(Canvas.blank(width, height - BARS))
    assert len(lines) > 5000
    # A player may give a system any name, and a narrow column has to cut a long one.
    assert not clipped - {system.name for system in chart.systems.values()}
