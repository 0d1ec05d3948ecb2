import io
import threading

from adjspark.pipeline import progress


def test_a_log_gets_plain_lines_while_a_stage_lasts(monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LOG_LINES", 0.01)
    log, asked = io.StringIO(), threading.Event()
    with progress.Progress(log).stage("Parsing", lambda: asked.set() or "3 done"):
        assert asked.wait(60)
    title, first, *_ = log.getvalue().split("\n")
    assert title == "Parsing" and first.startswith("Parsing: 3 done, ")
