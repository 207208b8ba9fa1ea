"""Small words."""

ALREADY_SOLVED = "The cube is already solved."
OUT_OF_MEMORY = "out of memory; close other programs, or try a smaller file or search"


def unsaved_tables(folder: str, error: OSError) -> str:
    """Why each run is slow."""
    return (
        f"cannot save tables in {folder} ({error.strerror}), so they are built on every run; set "
        "RUBIK_CACHE_DIR to a folder that can be written"
    )
