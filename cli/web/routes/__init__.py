"""What the page and programs can ask for. A route takes parsed JSON, and returns a JSON object."""
