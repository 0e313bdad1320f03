from engine.lab.course.contents import STEPS
from tests.screens.stops import Stop

START = "#/lab/course"


def tour(player):
    step = STEPS["breadth-first"]
    yield Stop("the contents")
    player.link(step.title).click()
    player.sees("Checks")
    yield Stop("a step", "Run")
    player.press("Hint")
    yield Stop("a hint", "Run")
    player.run_code(step.answer.replace("popleft()", "pop()"))
    player.hears("checks passed")
    player.skip_to_the_end()
    yield Stop("a failed check", "Run")
    player.press("Model answer")
    yield Stop("before the model answer", "Show it")
    player.press("Show it")
    yield Stop("the model answer", "Copy")
    player.keys("Escape")
    player.run_code(step.answer)
    player.hears("Step passed")
    player.skip_to_the_end()
    scrubber = player.page.get_by_label("Step", exact=True)
    scrubber.fill("54")
    scrubber.blur()
    yield Stop("a pass", "Run")
    yield from a_project(player)


def a_project(player):
    step = STEPS["ricochet-game"]
    player.page.goto(f"{player.home}{START}/{step.name}")
    player.hears("Press Run")
    player.run_code(step.answer.replace(*step.mistakes[0].example[0]))
    player.hears("waiting for a line")
    yield Stop("playing a project", "Run")
    player.press("Compare")
    yield Stop("two screens")
