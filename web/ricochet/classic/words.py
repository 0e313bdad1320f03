"""The words of free play."""

from engine.messages import msg

NEW_GOAL = msg("Next goal")
NO_BARRIERS_ADDED = msg("The barriers were not added")
LACKS_BARRIERS = msg("In the box, these tiles have diagonal barriers, which you can add.")
