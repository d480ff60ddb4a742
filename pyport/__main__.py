import sys

from pyport.cli import main

sys.exit(main())
