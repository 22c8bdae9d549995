from tui.commands.columns import aligned


def test_columns_line_up_by_cells_on_either_side():
    rows = [("Name", "Cost", ""), ("日本語", "5", "dear"), ("a", "12345", "")]
    assert list(aligned(rows, "<><")) == ["Name     Cost", "日本語      5  dear", "a       12345"]


def test_a_players_text_stays_text():
    assert list(aligned([("[bold]x[/] :smile:", "\x1b[31m")], "<<")) == ["[bold]x[/] :smile:   [31m"]


def test_a_row_wider_than_any_terminal_is_neither_wrapped_nor_cut():
    words = " ".join(["long"] * 500)
    assert list(aligned([(words, "1")], "<>")) == [f"{words}  1"]
