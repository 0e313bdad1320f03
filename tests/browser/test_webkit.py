"""A short pass in the engine that every browser on an iPhone uses."""

from selenium.webdriver.common.keys import Keys

from tests.browser.conftest import everywhere
from tests.browser.edits import TYPED, edits, saved_text
from tests.browser.webkit import webkit
from tests.support import CLASSIC_ROUTE


@everywhere
def test_start_hint_win_edit_run_and_reload(homes, where, tmp_path):
    with webkit(tmp_path) as player:
        player.visit(f"{homes[where]}#/ricochet")
        player.press("Hint")
        player.hears("It can be done in 8 more moves")
        player.keys(CLASSIC_ROUTE.replace(" ", "").lower())
        player.hears("Solved in 8 moves")
        player.find("aside", "Safari clears your saves")

        player.press("Code")
        player.press("Mouse lab")
        chosen = ""
        for name, file, lines, expected in edits():
            if name != chosen:
                player.choose_program(chosen := name)
            player.press(file)
            player.click_first_line()
            player.keys(Keys.DOWN * lines, Keys.END, TYPED)
            player.until(lambda: TYPED in player.editor_text())
            assert saved_text(player.saved("programs"), f"my {name}", file) == expected
            if where == "file":  # the editor is the same there, so one file will do
                break
        player.choose_program("my starter")
        player.press("Run")
        player.hears("Reached the goal")

        player.reload()
        player.find(".program-name", "my starter")
        player.press("Play")
        player.press("Classic")
        player.hears("Solved in 8 moves")
