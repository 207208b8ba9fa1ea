"""Sets of cases, as data. A set knows its cases, how to recognize one and how to set one up."""
