"""Many solves: sessions, stage times and gains."""
