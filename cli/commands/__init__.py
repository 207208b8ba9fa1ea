"""One module for each subcommand, each with a `command`. Only the one that is run is imported."""
