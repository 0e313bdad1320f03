"""The names of the ideas. The hints that give them away are the engine's, for the terminal too."""

from types import MappingProxyType

from engine.messages import msg
from engine.ricochet.learning.ideas import Idea

NAMES = MappingProxyType(
    {
        Idea.ALONE: msg("Going alone"),
        Idea.STANDING: msg("A standing robot"),
        Idea.BLOCKER: msg("Placing a blocker"),
        Idea.CLEARING: msg("Clearing the way"),
        Idea.GOAL_BLOCKS: msg("Blocking first"),
        Idea.SECOND_BLOCKER: msg("A blocker’s blocker"),
        Idea.LEAPFROG: msg("Leapfrog"),
        Idea.BARRIER: msg("Barriers"),
    }
)
MISSED = MappingProxyType(
    {
        Idea.ALONE: msg("You missed a way with no other robot."),
        Idea.STANDING: msg("You missed a robot that already stood right."),
        Idea.BLOCKER: msg("You missed placing a blocker."),
        Idea.CLEARING: msg("You missed moving a robot out of the way."),
        Idea.GOAL_BLOCKS: msg("You missed using the goal robot as a blocker."),
        Idea.SECOND_BLOCKER: msg("You missed a blocker for the blocker."),
        Idea.LEAPFROG: msg("You missed a leapfrog."),
        Idea.BARRIER: msg("You missed a way by a barrier."),
    }
)
