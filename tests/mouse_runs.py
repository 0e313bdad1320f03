"""Running a built-in mouse in this process, as the page's worker does."""

from engine.maze import Simulator
from engine.maze.mouse import programs
from nobrakes.files import resource
from web.worker import sandbox


def source(file):
    return resource(f"{programs.FOLDER}/{file}").decode()


def run_built_in(name, maze, options=None):
    simulator, replies = Simulator(maze, options), []

    def write(data):
        answers = map(simulator.reply, data.decode().splitlines())
        replies.extend(f"{answer}\n".encode() for answer in answers if answer)

    files = programs.files_of(name)
    streams = sandbox.Streams(lambda: replies.pop() if replies else b"", write, len)
    failure = sandbox.execute(
        {f: source(f) for f in files}, files[0], source(programs.API), streams, 0
    )
    assert (failure, simulator.problems, simulator.crashes, simulator.ended) == (None, [], 0, None)
    return simulator
