"""Results as plain text and as drawings, for the library, the command and the page."""
