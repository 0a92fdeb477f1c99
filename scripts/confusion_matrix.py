#!/usr/bin/env python
"""Draw the confusion matrices of normal or abnormal, and of roles. The options are those of `tfradannot figures`."""

import sys

from tfradannot.commands.main import main

if __name__ == "__main__":
    main(["figures", "--only", "*_confusion", *sys.argv[1:]], prog_name="tfradannot")
