"""Playing a friend: challenges, and matches of five puzzles."""
