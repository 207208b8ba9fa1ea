"""From a goal to tables to the kernel. Nothing outside this package calls the kernel."""
