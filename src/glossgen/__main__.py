import sys

from glossgen.cli.main import main

sys.exit(main())
