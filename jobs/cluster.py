"""spark-submit [SPARK OPTIONS] jobs/cluster.py RUN [OPTIONS]"""

import sys

from adjspark.cli.main import main

if __name__ == "__main__" and (code := main(["cluster", *sys.argv[1:]])):
    sys.exit(code)  # some platforms take any SystemExit for a failure, even one of 0
