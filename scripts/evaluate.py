#!/usr/bin/env python
"""Score a model or a predictions file. The options are those of `tfradannot evaluate`."""

import sys

from tfradannot.commands.main import main

if __name__ == "__main__":
    main(["evaluate", *sys.argv[1:]], prog_name="tfradannot")
