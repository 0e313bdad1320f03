"""Feed damaged input to every parser: python -m tests.fuzz [SECONDS]

Only InputError may come out. CI runs a few seeded rounds; a long run is for finding new faults.
"""

import base64
import json
import random
import sys
import time
import traceback
import zlib
from contextlib import suppress
from functools import cache

from engine import InputError
from engine.formats import archives, codes
from engine.formats.reading import NO_CHOICES, Choices, Source
from engine.maze import Simulator, block_maze, contest_maze
from engine.maze import formats as maze_formats
from engine.maze.formats.marks import Role
from engine.maze.proposal import Proposal
from engine.ricochet.formats import dump
from engine.ricochet.rush import invitations
from engine.saves.formats import SECTIONS
from nobrakes.files import resource
from tests import coursework
from tests.coursework_files import UNSURE
from tests.lab_cases import CLASS
from tests.sources import read_source
from tests.support import SAMPLES
from tests.web.stand_in import Storage, Tab
from web.shell.modes import MODES

SPLINTERS = [
    *(bytes([byte]) for byte in b"0189 \n\t-+|#{}[],:\"'/\x00\xff"),
    *(b"9" * digits for digits in (12, 5000)),
    *"-1 ² ٣ null 1e999 NaN true [] \\ud800".encode().split(),
]
COMMANDS = b"""moveForward 2
wallLeft 3
turnRight45
setText 1 2 a
setWall 0 0 n
setColor 1 1 G
getStat score
ackReset"""


@cache
def samples(pattern):
    return [path.read_bytes() for path in sorted(SAMPLES.glob(pattern))]


def mutated(data, chance):
    for _ in range(chance.choice((1, 1, 2, 3, 8))):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice((0, 1, 1, 1, 2, 10, 100, len(data)))
        patch = chance.choice(
            (b"", chance.randbytes(1), chance.choice(SPLINTERS), data[start:end] * 2)
        )
        data = data[:start] + patch + data[end:]
    return data


def files(chance):
    data = mutated(chance.choice(samples("[pm]*")), chance)
    read_source(data, resource, chance.choice(("ricochet", "maze")))


def block_mazes(chance):
    """In any style of coursework, perhaps with choices, and then answered at random."""
    maze = block_maze(9, 7, chance.randrange(9))
    marks = chance.choice(("", *coursework.END_MARKS))
    rows = coursework.cells(maze, chance.choice(coursework.LOOKS), marks)
    place = chance.randrange(8), chance.randrange(10)
    text = chance.choice(coursework.LAYOUTS)(rows)
    text = chance.choice((text, chance.choice(coursework.WITH_STATED_ENDS)(rows, place, (1, 1))))
    data = mutated(text.encode(), chance)
    choices = Choices(place), Choices(goals=(place,)), Choices(open=(chance.choice(rows[1]),))
    reading = maze_formats.REGISTRY.read(Source(data, chance.choice((NO_CHOICES, *choices))))
    proposal = Proposal(data, reading).with_grid(1)
    if floors := proposal.reading.floors:
        proposal = proposal.with_floor(chance.choice(floors).open)
    for role in (Role.START, Role.GOAL):
        proposal = proposal.with_end(role, chance.choice(proposal.maze.grid.squares))


def maze_questions(chance):
    """Files that raise questions, with any grid chosen."""
    data = mutated(chance.choice([*UNSURE.values()]).text.encode(), chance)
    maze_formats.read_maze(data, grid=chance.choice((None, 1, 2)))


def links(chance):
    """Damaged under a good checksum, so that it gets past it."""
    code = chance.choice(samples("[pm]*-link*")).decode().strip()
    found = codes.find(code)
    data = mutated(codes.unsealed(found), chance)
    read_source(codes.sealed(found.game, found.version, data), resource)


def friends(chance):
    found = codes.find(chance.choice(samples("friend-*")).decode(), "cv")
    code = codes.sealed(found.game, found.version, mutated(codes.unsealed(found), chance))
    tab = Tab(f"#/ricochet/friend/{code}")
    if tab.view.title == "Party":
        tab.keys("enter")
    if tab.inset:
        tab.use("give_up")
        tab.use("confirm")


def rushes(chance):
    found = codes.find(samples("rush-*")[0].decode(), invitations.LETTER)
    code = codes.sealed(found.game, found.version, mutated(codes.unsealed(found), chance))
    latest = json.loads(samples("saves-export-4.json")[0])["sections"]["rushes"]["latest"]
    damaged = mutated(latest.encode(), chance).decode(errors="replace")
    tab = Tab("#/ricochet/rush/latest", Storage(records={"rushes/latest": f"1:{damaged}"}))
    tab.visit(f"#/ricochet/rush/{code}")


def dumps(chance):
    packed = base64.b64decode(samples("puzzle-dump*")[0].split(b"!")[3])
    payload = mutated(zlib.decompress(packed[4:]), chance)
    encoded = base64.b64encode(len(payload).to_bytes(4) + zlib.compress(payload))
    read_source(f"{dump.MARK}{zlib.crc32(encoded):08X}!{encoded.decode()}!", resource)


def zips(chance):
    archives.unpack(mutated(archives.zipped({"a/é.py": COMMANDS, "b": b""}), chance))


def protocol(chance):
    simulator = Simulator(small_maze())
    for line in mutated(COMMANDS, chance).splitlines():
        simulator.reply(line.decode(errors="replace"))


def tables(chance):
    record = mutated(chance.choice(b"\n".join(samples("table*")).split(b"\n")), chance)
    drafts = {"version": 1, "entries": {"ricochet/table": record.decode(errors="replace")}}
    tab = Tab("#/ricochet/table", Storage({"nobrakes/drafts": json.dumps(drafts)}))
    for action in ("end_bidding", "begin_showing", "give_up", "next", "end_game", "confirm"):
        tab.use(action)


def saves(chance):
    """One entry, one record or the whole export is damaged; then every screen is visited."""
    export = chance.choice(samples("saves-export*") + samples("records*"))
    sections = json.loads(export)["sections"]
    entries = chance.choice([entries for entries in sections.values() if entries])
    key = chance.choice(list(entries))
    entries[key] = mutated(entries[key].encode(), chance).decode(errors="replace")
    records = {n: {"version": len(SECTIONS[n].versions), "entries": e} for n, e in sections.items()}
    storage = {f"nobrakes/{name}": json.dumps(record) for name, record in records.items()}
    if chance.random() < 0.2:
        name = chance.choice(list(storage))
        storage[name] = mutated(storage[name].encode(), chance).decode(errors="replace")
    tab = Tab(storage=Storage(storage))
    tab.use("import_saves", [("saves", mutated(export, chance))])
    tab.use("show_games")
    for route in (*(mode.route for mode in MODES), "ricochet/endless/progress"):
        tab.visit(f"#/{route}")
        tab.keys("arrowup", "h", "z")
        tab.wait(100)
    tab.visit(
        mutated(chance.choice(samples("addresses*")[0].split()), chance).decode(errors="replace")
    )


def lab_files(chance):
    """A recording is played to its end, and an assignment is checked."""
    sample = chance.choice(samples("recording*") + samples("assignment*") + samples("robot*"))
    tab = Tab(chance.choice(("#/lab", "#/lab", "#/lab/contest")))
    tab.use("open_files", [("file", mutated(sample, chance))])
    by_view = {"AssignmentView": ["run"], "DebugView": ["go_to_wrong_wall", *["step_on"] * 4]}
    for action in by_view.get(type(tab.mode).__name__, ()):
        tab.use(action)


def classes(chance):
    files = [
        (mutated(name.encode(), chance).decode(errors="replace"), d) for name, d in CLASS.items()
    ]
    Tab(chance.choice(("#/lab", "#/lab/class"))).use("open_files", files)


@cache
def small_maze():
    return contest_maze(8, 1)


TARGETS = (
    files,
    block_mazes,
    maze_questions,
    links,
    friends,
    rushes,
    dumps,
    zips,
    protocol,
    tables,
    saves,
    lab_files,
    classes,
)


def try_seed(target, seed):
    with suppress(InputError):
        target(random.Random(seed))


def main(seconds=600):
    for target in TARGETS:
        deadline, faults, count = time.monotonic() + float(seconds) / len(TARGETS), set(), 0
        while time.monotonic() < deadline:
            seed, count = random.getrandbits(32), count + 1
            try:
                try_seed(target, seed)
            except Exception as error:  # noqa: BLE001
                if (place := traceback.extract_tb(error.__traceback__)[-1][:2]) not in faults:
                    print(f"{target.__name__}, seed {seed}: {error!r:.200} at {place}", flush=True)
                faults.add(place)
        print(f"{target.__name__}: {count:,} inputs, {len(faults)} kinds of fault", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
