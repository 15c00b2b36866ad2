"""Runs examples on a student's modules, and says how each one went.

The first line of input names the modules. Each other line is a script: a JSON array that starts
with the stand-ins to use, and goes on with the examples. src/process/scripts.ts has the protocol.
"""

import json
import os
import site
import sys

import stand_ins
import student_modules

MESSAGE_PREFIX = "\x1e"
MEMORY_LIMIT = 512 * 2**20
LONGEST_TEXT = 300

channel = os.fdopen(os.dup(1), "w", encoding="ascii", newline="\n")


def send(message):
    channel.write(MESSAGE_PREFIX + json.dumps(message) + "\n")
    channel.flush()


def text_of(value, show=repr):
    try:
        return show(value)[:LONGEST_TEXT]
    except Exception:
        return f"a {type(value).__name__}"


def agrees(value, expected, is_loose):
    """Loosely, None will do for False, and a point for its string: other checks are about those."""
    if is_loose and isinstance(expected, bool):
        return bool(value) == expected
    if is_loose and isinstance(expected, list):
        return [str(item) for item in value] == expected
    return isinstance(value, bool) == isinstance(expected, bool) and bool(value == expected)


def describe(error, modules):
    """An exception, with the student's lines that it came through, innermost first."""
    frames = []
    trace = error.__traceback__
    while trace:
        frames.insert(0, (trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    message = text_of(error, str)
    if isinstance(error, SyntaxError):
        frames.insert(0, (error.filename, error.lineno or 1))
        message = error.msg
    return {
        "threw": type(error).__name__,
        "message": message,
        "frames": [{"path": path, "line": line} for path, line in frames if path in modules.files][:1],
        "members": modules.members(),
        "absent": modules.absent,
    }


def run_example(example, names, modules):
    """True if it went as expected, and otherwise what happened."""
    try:
        if "gives" not in example:
            exec(example["code"], names)
            return True
        value = eval(example["code"], names)
        if agrees(value, eval(example["gives"], {}), example.get("isLoose")):
            return True
        return {"got": text_of(eval(example["shows"], names) if "shows" in example else value)}
    except BaseException as error:
        return describe(error, modules)


def limit_memory():
    """A list of an endless iterator grows faster than it can be watched from outside."""
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
    except (ImportError, OSError, ValueError):
        pass


def main():
    files, *scripts = [json.loads(line) for line in sys.stdin.buffer.read().splitlines()]
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")
    del sys.path[0]
    site.setquit()
    limit_memory()
    send("started")
    modules = student_modules.Modules(files)
    send("ready")

    for wanted, *examples in scripts:
        # Each script gets the modules afresh, so what one leaves behind cannot fail another.
        modules.reset(lambda module: stand_ins.install(module, wanted), stand_ins.whole(wanted))
        send([True])
        names = {"__name__": "examples"}
        for example in examples:
            answer = run_example(example, names, modules)
            send([answer])
            if answer is not True:
                break
        send(None)


main()
