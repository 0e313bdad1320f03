"""Finding what does not fit, cannot be pressed, or breaks one of axe's rules."""

from pathlib import Path

from tests.screens.languages import worded
from tests.screens.stops import PHONE

IN_PAGE = Path(__file__).with_suffix(".js").read_text()
MISFITS = Path(__file__).with_name("misfits.js").read_text()
LAYOUT = f"(facts) => [...({IN_PAGE})(facts), ...({MISFITS})(facts.ownWords)]"
# What is behind a dialog has a stop of its own, as has a dialog that is closed. Selectors and
# fetched style sheets only cost time.
VIOLATIONS = """axe.run(
  [...document.querySelectorAll("dialog[open]")].at(-1) ?? {exclude: ["dialog"]},
  {resultTypes: ["violations"], selectors: false, preload: false, reporter: "no-passes"},
).then((results) => results.violations)"""


def next_action_of(player, stop):
    """This comes before any change from the language in which the tour is played."""
    if not stop.next_action:
        return None
    return player.button(worded(player.page, stop.next_action)).element_handle()


def of_layout(player, stop, device, next_action, own_words=()):
    may_scroll = stop.scrolls_on_phones and device is PHONE
    facts = {"next": next_action, "mayScroll": may_scroll, "ownWords": list(own_words)}
    return player.page.evaluate(LAYOUT, facts)


def of_access(player):
    """The page must have been given axe's script."""
    violations = player.page.evaluate(VIOLATIONS)
    return [f"{each['id']}: {node['html'][:100]}" for each in violations for node in each["nodes"]]
