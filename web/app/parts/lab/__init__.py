"""The parts that the Mouse lab's screens share."""
