"""A C program on the page, by the real compiler. tests/command/test_compiled.py has the cases."""

from playwright.sync_api import expect

from tests.lab_cases import OPEN_4_CODE, RESTLESS, RESTLESS_STEPS


def test_errors_are_marked_and_a_run_ends_where_it_does_in_a_terminal(arrive):
    player = arrive(f"#/lab/{OPEN_4_CODE}")
    player.upload("main.c", RESTLESS.replace("srand(began)", "srand(begun)").encode())
    player.press("Options…")
    player.page.get_by_label("Seconds").fill("1")
    player.page.get_by_role("textbox", name="Seed").fill("1")
    player.press("Apply")
    player.press("Run")
    player.hears("error in main.c, line 11")
    expect(player.page.locator(".cm-message")).to_contain_text("undeclared identifier")

    player.run_code(RESTLESS)
    player.hears("time limit")
    player.sees(f"after {RESTLESS_STEPS} steps")
