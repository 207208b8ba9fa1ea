"""From a goal to tables to the kernel."""
