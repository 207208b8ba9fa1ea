"""The sentences and titles that the terminal, the page and the documents share."""
