"""The Python interface: the jobs, and `Run` for reading their results."""
