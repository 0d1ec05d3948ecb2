"""Results as files for people and other programs: the HTML report, and the exports."""

REPORT = "report.html"  # its name in a snapshot
