"""From text to moves and stickers: notation, simulators' URLs, states and their faults."""
