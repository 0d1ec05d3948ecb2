"""The command line: a module per command, each with `add_parser`, and light until its handler runs."""
