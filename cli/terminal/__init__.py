"""What only a terminal has: reports, prompts, progress bars, and the user's files."""
