"""Workers that die without a word, as real ones do."""

from playwright.sync_api import expect

# The page makes its workers from a hidden frame's `Worker`, which this wraps.
SABOTAGE = """
top.workers ??= [];
window.Worker = class extends Worker {
  constructor(...given) {
    if (top.fate === "refused") throw new DOMException("no workers", "SecurityError");
    super(...given);
    top.workers.push(this);
    if (top.fate === "stillborn") this.terminate();
    if (top.fate === "stillborn") top.fate = "";
    this.addEventListener("message", ({ data }) => {
      if (top.fate !== "killed" || !data.startsWith('["Report"')) return;
      this.terminate();
      top.fate = "";
    });
  }
};"""
BUSY_UNTIL_KILLED = """
import API
API.moveForward()
for _ in range(20): sum(range(200_000))
API.turnLeft()
"""


def test_a_hint_comes_though_its_first_worker_never_starts(arrive):
    player = arrive(script=f"top.fate ??= 'stillborn'; {SABOTAGE}")
    player.press("Hint")
    player.hears("It can be done in 8 more moves")
    assert player.page.evaluate("workers.length") == 2


def test_with_no_workers_the_page_says_so_and_recovers(arrive):
    player = arrive(where="file", script=f"top.fate ??= 'refused'; {SABOTAGE}")
    player.press("Hint")
    player.hears("the solver failed")
    expect(player.page.get_by_role("alert")).to_contain_text("the browser would not start it")
    player.follow("Mouse lab")
    player.press("Run")
    player.hears("The run broke down, and has no score")
    player.page.evaluate("fate = ''")
    player.follow("Classic")
    player.press("Try again")
    expect(player.stat("fewest possible")).to_have_text("8")


def test_a_double_click_on_try_again_does_not_reach_what_moves_under_it(arrive):
    player = arrive(script=f"top.fate ??= 'refused'; {SABOTAGE}")
    player.sees("The solver stopped working")
    player.page.evaluate("fate = ''")
    player.button("Try again").dblclick()
    expect(player.stat("fewest possible")).to_have_text("8")
    expect(player.status).to_have_text("Robots slide until something stops them.")
    player.button("Hint").dblclick()  # which stays where it is, and so counts twice
    player.hears("A blocker is wanted on")


def test_a_run_whose_worker_is_killed_runs_again_and_a_busy_one_is_left_alone(arrive):
    player = arrive("#/lab", script=SABOTAGE)
    player.upload("main.py", BUSY_UNTIL_KILLED.encode())
    player.page.evaluate("fate = 'killed'")  # at its first report, however slow the machine is
    player.press("Run")
    player.hears("End of run: the program ended")
    assert player.page.evaluate("[fate, workers.length]") == ["", 2]

    player.press("Options…")
    player.page.get_by_label("Seconds").fill("1")
    player.press("Apply")
    player.upload("main.py", b"import API\nsum(range(10**12))")  # which no signal interrupts
    started = player.page.evaluate("workers.length")
    player.press("Run")
    player.hears("End of run: time limit. It was computing inside a built-in function")
    assert player.page.evaluate("workers.length") == started + 1  # for its one run by itself
