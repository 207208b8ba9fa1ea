"""What is asked in a drill, and how an answer is judged. `kinds/` has a file for each kind."""
