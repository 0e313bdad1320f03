"""What Ricochet's screens share for the whole visit."""

from engine.ricochet.puzzles.library import Library
from web.ricochet.records.attempts import Attempts
from web.ricochet.records.dailies import Dailies
from web.ricochet.records.help_taken import HelpTaken
from web.ricochet.solver_client import SolverClient
from web.shell.context import Context


class Ricochet:
    """Get it by `context.kept(Ricochet)`."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.library = Library(context.host.resource)
        self.solver = SolverClient(context.host)
        self.help = HelpTaken(context)
        self.dailies = Dailies(context, self.library, self.help)
        self.attempts = Attempts(context, self.help)
        context.services.append(self.solver)
