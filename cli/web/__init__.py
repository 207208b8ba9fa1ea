"""The server behind `rubik web`. It keeps nothing between requests but tables and the history."""
