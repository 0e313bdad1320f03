"""Running a built-in mouse in this process, as the page's worker does."""

from engine.maze import Simulator
from engine.maze.mouse import programs
from engine.maze.mouse.bundle import Bundle
from nobrakes.files import resource
from web.worker.mouse import sandbox


def source(file):
    return resource(f"{programs.FOLDER}/{file}").decode()


def run_built_in(name, maze, options=None):
    simulator, replies = Simulator(maze, options), []

    def write(data):
        answers = map(simulator.reply, data.decode().splitlines())
        replies.extend(f"{answer}\n".encode() for answer in answers if answer)

    files = programs.files_of(name)
    streams = sandbox.Streams(lambda: replies.pop() if replies else b"", write, len)
    bundle = Bundle(files[0], {file: source(file) for file in files})
    with (
        sandbox.unpacked(bundle, source(programs.API)) as program,
        sandbox.surrounded(program, streams, 0),
    ):
        program.run()
    assert (simulator.problems, simulator.crashes, simulator.ended) == ([], 0, None)
    return simulator
