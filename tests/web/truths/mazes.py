"""What must hold of the maze screens after any step."""

from engine.formats import codes


def check(tab):
    """A maze with an open question cannot be played, kept, shared or scored.

    Every other screen gets its maze from the preview's game or from its address, so it is enough
    that neither holds one.
    """
    view = tab.mode
    if type(view).__name__ != "PreviewView":
        return
    is_asking = any(item.tone == "red" for item in view.guesses) or not view.has_maze
    assert view.can_accept != is_asking
    if is_asking:
        assert tab.game is None
        assert not codes.find(tab.history[-1])
        assert (list(tab.screen.stats), tab.view.can_share) == ([], False)
    for answers in (view.grids, view.floors):
        chosen = [item for item in answers if item.current]
        assert len(chosen) == min(len(answers), 1)
        assert is_asking or all(item.value != "" for item in chosen)
