"""Speed and size of the real server. Run `python -m benchmarks --help`."""
