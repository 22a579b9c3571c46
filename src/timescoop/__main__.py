"""`python -m timescoop`"""

import sys

from timescoop.cli import main

sys.exit(main())
