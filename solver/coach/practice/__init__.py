"""What to drill, and for how long: the course, the plan, and the sitting that runs them."""
