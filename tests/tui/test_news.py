from engine.state.news import Founded, event_kinds
from tui.news.story import tell


def test_every_event_has_wording():
    assert Founded in event_kinds()
    assert [kind for kind in event_kinds() if kind not in tell.registry] == []
