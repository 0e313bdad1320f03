"""The names of the ideas. The hints that give them away are the engine's, for the terminal too."""

from types import MappingProxyType

from engine.ricochet.learning.ideas import Idea

NAMES = MappingProxyType(
    {
        Idea.ALONE: "Going alone",
        Idea.STANDING: "A standing robot",
        Idea.BLOCKER: "Placing a blocker",
        Idea.CLEARING: "Clearing the way",
        Idea.GOAL_BLOCKS: "Blocking first",
        Idea.SECOND_BLOCKER: "A blocker’s blocker",
        Idea.LEAPFROG: "Leapfrog",
        Idea.BARRIER: "Barriers",
    }
)
MISSED = MappingProxyType(
    {
        Idea.ALONE: "You missed a way with no other robot.",
        Idea.STANDING: "You missed a robot that already stood right.",
        Idea.BLOCKER: "You missed placing a blocker.",
        Idea.CLEARING: "You missed moving a robot out of the way.",
        Idea.GOAL_BLOCKS: "You missed using the goal robot as a blocker.",
        Idea.SECOND_BLOCKER: "You missed a blocker for the blocker.",
        Idea.LEAPFROG: "You missed a leapfrog.",
        Idea.BARRIER: "You missed a way by a barrier.",
    }
)
