"""A short pass in the engine that every browser on an iPhone uses."""

from selenium.webdriver.common.keys import Keys

from tests.browser.edits import TYPED, edit_of, saved_text
from tests.browser.webkit import webkit
from tests.lab_cases import OPEN_4_CODE
from tests.support import CLASSIC_ROUTE


def test_start_hint_win_edit_run_and_reload(homes, tmp_path):
    with webkit(tmp_path) as player:
        player.visit(f"{homes['hosted']}#/ricochet")
        player.press("Hint")
        player.hears("It can be done in 8 more moves")
        player.keys(CLASSIC_ROUTE.replace(" ", "").lower())
        player.hears("Solved in 8 moves")
        player.find("aside", "Safari clears your saves")

        player.press("Code")
        player.press("Mouse lab")
        edit = edit_of("starter", "starter.py")
        player.choose_program(edit.program)
        player.click_first_line()
        player.keys(Keys.DOWN * edit.lines_down, Keys.END, TYPED)
        player.until(lambda: TYPED in player.editor_text())
        assert saved_text(player.saved("programs"), "my starter", edit.file) == edit.expected
        player.press("Run")
        player.hears("Reached the goal")

        player.reload()
        player.find(".program-name", "my starter")
        player.press("Play")
        player.press("Classic")
        player.hears("Solved in 8 moves")


def test_the_single_file_starts_and_runs_a_program(homes, tmp_path):
    with webkit(tmp_path) as player:
        player.visit(f"{homes['file']}#/lab/{OPEN_4_CODE}")
        player.until(player.editor_text)
        player.press("Run")
        player.hears("Reached the goal")
