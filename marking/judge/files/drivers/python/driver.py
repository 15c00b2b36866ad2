"""Answers requests about one student's Python files, and judges nothing.

Each line of input is JSON. The first describes the files, and each other is a request, whose
messages end with a null. src/python/protocol.ts has their types.

It starts once for every student, so whatever only some requests need is imported late.
"""

from __future__ import annotations

import os
import site
import sys

from tapete import channel
from tapete.examples import run_scripts
from tapete.limits import limit_process
from tapete.usage import report_usage_if_asked
from tapete.work import Work


def answer(request: channel.Request, work: Work) -> None:
    if request["kind"] == "run":
        run_scripts(request, work)
    elif request["kind"] == "forbidden":
        from tapete.forbidden import first_use

        channel.send(first_use(request, work))
    elif request["kind"] == "outline":
        from tapete.outline import outline

        channel.send(outline(request["sources"]))
    elif request["kind"] == "starter":
        from tapete.starter import starter

        channel.send([starter(source, request["used"]) for source in request["sources"]])
    elif request["kind"] == "vary":
        from tapete.varied import send_cases

        send_cases(request["source"])


def main() -> None:
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")
    del sys.path[0]
    site.setquit()
    setup = channel.receive_setup()
    sys.path += setup["sitePaths"]
    # Loading a large package is no part of the first example's time.
    for package in setup["packages"]:
        __import__(package)
    limit_process()
    work = Work(setup)
    channel.send("started")
    report_usage_if_asked()
    for request in channel.requests():
        answer(request, work)
        channel.send(None)


main()
