import sys

from vetobench.cli.main import main

sys.exit(main())
