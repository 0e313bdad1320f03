"""The words of free play."""

NEW_GOAL = "Next goal"
NO_BARRIERS_ADDED = "The barriers were not added"
LACKS_BARRIERS = " In the box, these tiles have diagonal barriers, which you can add."
