"""Files for other programs: CSV for spreadsheets, and HTML reports."""
