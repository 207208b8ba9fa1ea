"""Plain data in and out: what the commands and the routes both call."""
