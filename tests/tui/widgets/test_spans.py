"""How text in several inks is wrapped."""

from tui.look.inks import Ink
from tui.widgets.spans import Span, wrap


def test_a_word_in_two_inks_is_wrapped_whole():
    rows = wrap(["Go to Galaxy (", Span("1", Ink.ACCENT), ") now"], 14)
    assert ["".join(span.text for span in row) for row in rows] == ["Go to Galaxy ", "(1) now"]
