"""The library's messages, for someone who has a page and no terminal."""

import re

_REWORDINGS = {
    r" Put it in quotes": "",
    r" \(--\w+[^)]*\)": "",
    r"; `rubik review` reads solves": "; paste one of them under Review",
    r"; allow a longer timeout": "",
    r"; ask for fewer extra moves or a longer timeout": "",
    r"(?<=the history) /\S+": "",
    r"; restore it from a backup, or move it away to start anew": "",
    r"(?<=plain crosses)\. Install a C compiler.*": "",
}


def for_page(message: str) -> str:
    """A message without its advice on commands, options and files."""
    for pattern, words in _REWORDINGS.items():
        message = re.sub(pattern, words, message)
    return message
