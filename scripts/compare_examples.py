#!/usr/bin/env python
"""Draw reports beside their reference labels and each model's. The options are those of `tfradannot figures`."""

import sys

from tfradannot.commands.main import main

if __name__ == "__main__":
    main(["figures", "--only", "huang_figure6_examples", *sys.argv[1:]], prog_name="tfradannot")
