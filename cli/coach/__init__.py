"""The coach's reports: as text, CSV and HTML."""
