"""Running a built-in mouse in this process."""

import json

from engine.lab.programs import built_in
from engine.maze import Simulator
from nobrakes.files import resource
from tests.stand_in_sandbox import StandInSandbox


def source(file):
    return resource(f"{built_in.FOLDER}/{file}")


def run_built_in(name, maze, options=None):
    simulator, replies, sandbox = Simulator(maze, options), [], StandInSandbox()

    def hear(event, text, _work):
        if event == "write":
            answers = map(simulator.reply, text.splitlines())
            replies.extend(f"{answer}\n" for answer in answers if answer)
        return replies.pop() if event == "read" else ""

    files = built_in.files_of(name)
    sandbox.reset(0, 0)
    for file in (*files, built_in.API):
        sandbox.put(f"program/{file}", source(file))
    failure, _ = json.loads(sandbox.run(json.dumps(["run", files[0], 0, [], []]), hear))
    assert (failure, simulator.problems, simulator.crashes, simulator.ended) == (None, [], 0, None)
    return simulator
