"""One solve: its replay, its stages, its findings and the better ways."""
