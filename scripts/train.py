#!/usr/bin/env python
"""Train a model. The options are those of `tfradannot train`."""

import sys

from tfradannot.commands.main import main

if __name__ == "__main__":
    main(["train", *sys.argv[1:]], prog_name="tfradannot")
