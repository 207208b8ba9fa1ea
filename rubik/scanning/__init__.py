"""From pictures to a cube: finding a face, telling its colors, and fitting whole pieces."""
