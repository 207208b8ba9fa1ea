"""`rubik learn`: asking for a cube, the screens of its lesson, and keeping the place."""
