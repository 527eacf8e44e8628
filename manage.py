#!/usr/bin/env python
"""The `grimuar` command, for a checkout."""

from grimuar.cli import main

if __name__ == "__main__":
    main()
