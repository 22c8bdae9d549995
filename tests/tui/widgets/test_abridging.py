from tui.widgets.abridging import abridged, abridged_to_rows, keeping_number, listed, whole_sentences
from tui.widgets.spans import Span, respelt

TEXT = "Ships fly. Troops land. Bases stay."


def test_sentences_go_before_words_do():
    assert abridged(TEXT, 23) == whole_sentences(TEXT, 23) == "Ships fly. Troops land."
    assert (abridged(TEXT, 9), whole_sentences(TEXT, 9)) == ("Ships…", "")


def test_a_paragraph_keeps_its_lead_and_the_sentences_that_fit_after_it():
    lead = Span("Note. ")
    assert abridged_to_rows([lead], TEXT, 16, 2) == [lead, "Ships fly. Troops land."]
    assert abridged_to_rows([lead], TEXT, 10, 1) == [lead, ""]


def test_a_list_counts_what_it_leaves_out():
    names = ["Atmospheric", "Scout", "Swift", "Assault"]
    assert listed(names, 22) == "Atmospheric and 3 more"
    assert listed(names, 14) == "Atmospheric +3"


def test_in_ascii_what_was_cut_short_does_not_seem_to_end():
    assert [respelt("Ships…", room)[0].text for room in (8, 7)] == ["Ships...", "Ships~"]


def test_a_cut_name_keeps_the_number_that_ends_it():
    assert keeping_number("Belt Mine on belt 2", 18) == "Belt Mine on… 2"
    assert keeping_number("Belt Mine on belt 2", 19) == "Belt Mine on belt 2"
    assert keeping_number("Nautilus surveyor", 10) == "Nautilus surveyor"
