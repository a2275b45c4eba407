"""Makes `python -m ludo` the same as `ludo`."""

import sys

from ludo.tools.cli import main

if __name__ == "__main__":
    sys.exit(main())
