from PySide6.QtCore import QObject

from builder.window.jobs import Jobs


def test_work_that_is_asked_for_after_closing_is_dropped(qapp):
    heard = []
    jobs = Jobs(parent := QObject(), heard.append)
    jobs.close()
    jobs.start("late", heard.append, heard.append)
    assert (jobs.is_idle, heard, jobs.parent()) == (True, [], parent)
