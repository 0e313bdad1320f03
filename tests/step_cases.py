"""An assignment of two steps, and a class's work on it as people would send it."""

from engine.formats.archives import zipped
from engine.lab.course.contents import STEPS
from tests.support import SAMPLES

NEAR, BREADTH = STEPS["near-cells"], STEPS["breadth-first"]
WEEK_5 = "week5.json", (SAMPLES / "assignment-5.json").read_bytes()
# It is right on any maze of up to 12 cells, and so passes only some of the checks.
HALF_RIGHT = f"""{BREADTH.answer}
right = distances
def distances(maze):
    steps = right(maze)
    return steps if len(steps) <= 12 else {{}}
"""
STEP_CLASS = {
    "northada_77_9000_Near-Cells.py": NEAR.answer.encode(),
    "northada_77_9001_breadthFirst-1.py": BREADTH.answer.encode(),
    "eastbo_LATE_78_9002_work.zip": zipped({"week 5/near_cells (1).py": NEAR.answer.encode()}),
    "southcy_79_link.html": b"<p>",
    "westdee_80_9003_near_cells.py": NEAR.answer.encode(),
    "westdee_80_9004_breadth_first.py": HALF_RIGHT.encode(),
}
