"""Drills: what to ask next, how an answer is judged, and how they are going."""
