"""The command line: arguments and output, and none of the work."""
