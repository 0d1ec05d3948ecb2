"""spark-submit [SPARK OPTIONS] jobs/annotate.py RUN INPUT... -o OUT [OPTIONS]"""

import sys

from adjspark.cli.main import main

if __name__ == "__main__" and (code := main(["annotate", *sys.argv[1:]])):
    sys.exit(code)  # some platforms take any SystemExit for a failure, even one of 0
