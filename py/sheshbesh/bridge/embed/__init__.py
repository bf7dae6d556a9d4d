"""What an embedded board asks about an author's puzzles and replays."""
