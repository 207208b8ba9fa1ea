"""What is stored: sessions, solves and attempts; their formats, loading and merging."""
