"""Each class keeps its own grades, limits and mazes."""

import json

from engine.lab.runs.options import RUN_OPTIONS
from engine.saves.formats import Section

OWN_OPTIONS = {"ranking", "last robot", *(option.name for option in RUN_OPTIONS)}
OF_ASSIGNMENTS = {"AssignmentsView", "AssignmentView", "WelcomeView", "SettingView", "ClassView"}


def check_grades_are_kept(before, after):
    """Choosing another file to run, or to try a broken run again, is asking for new results."""
    for key, text in before[Section.GRADES].items():
        old, new = json.loads(text), json.loads(after[Section.GRADES][key])
        sound = {run: result for run, result in old["results"].items() if result[0]}
        assert new["code"] == old["code"]
        assert new["main"] != old["main"] or sound.items() <= new["results"].items()
        marked = {run: marks for run, marks in old.get("marks", {}).items() if not marks[-1]}
        assert marked.items() <= new.get("marks", {}).items()
    assert before[Section.SUBMISSIONS].items() <= after[Section.SUBMISSIONS].items()


def check_the_sheet_is_its_own(tab, saved):
    if type(tab.mode).__name__ == "ClassView":
        key = tab.history[-1].rpartition("/")[2]
        own = [entry for entry in saved[Section.GRADES] if entry.startswith(f"{key} ")]
        assert sorted(f"{key} {row.name}" for row in tab.mode.rows) == sorted(own)
        title = json.loads(saved[Section.CLASSES].get(key, "{}")).get("title")
        assert not title or tab.screen.heading == title


def check_nothing_spills(view_before, tab, before, after):
    """What is done for one assignment changes neither the player's options nor their mazes."""
    if {view_before, type(tab.mode).__name__} <= OF_ASSIGNMENTS:
        for key in OWN_OPTIONS:
            assert before[Section.SETTINGS].get(key) == after[Section.SETTINGS].get(key)
    if view_before == type(tab.mode).__name__ == "ClassView":
        assert before[Section.MAZES] == after[Section.MAZES]
