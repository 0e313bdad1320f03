"""A step of the course, by real keys and clicks."""

from playwright.sync_api import expect

from engine.lab.course.contents import STEPS

ASKS = 'print("Off we go,", input("Who is driving? "))'


def test_a_step_is_failed_scrubbed_passed_and_kept_and_a_program_reads_a_line(arrive):
    player = arrive("#/lab/course")
    page, code = player.page, player.page.get_by_role("textbox", name="Program", exact=True)
    player.link("Start").click()
    player.press("Run")
    player.hears("checks passed")
    expect(page.get_by_role("button", name=", failed").first).to_be_visible()
    player.skip_to_the_end()
    player.press("Back")
    expect(page.locator(".cm-lit")).to_have_text("API.moveForward()")

    code.click()
    player.keys("Control+End")
    page.keyboard.type(f"API.moveForward()\nAPI.moveForward()\n{ASKS}")
    player.sees("The code has changed")
    player.keys("Control+Enter")
    expect(page.get_by_label("Line for the program")).to_be_focused()
    page.keyboard.type("North\n")
    expect(page.get_by_label("Output log")).to_contain_text("Off we go, North")

    player.run_code(STEPS["first-move"].answer)
    player.hears("Step passed")
    player.link("Next").click()
    player.follow("Mouse lab")  # The one editor goes from mode to mode.
    expect(code).to_contain_text("least visited")
    page.go_back()
    page.go_back()
    expect(code).to_contain_text("I made it!")
    player.reload()
    player.hears("You have passed this step")
    expect(code).to_contain_text("I made it!")
