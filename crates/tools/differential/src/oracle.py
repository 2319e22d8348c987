"""Reads programs and writes what each prints, as one JSON string to a line."""

import faulthandler
import gc
import io
import json
import sys

answers = sys.stdout
sys.unraisablehook = lambda _: None
prelude = compile(sys.argv[1], "program", "exec")
blank_lines = "\n" * sys.argv[1].count("\n")
for line in sys.stdin:
    # A chain of finalizers can go on for ever. We are replaced if we exit.
    faulthandler.dump_traceback_later(int(sys.argv[2]), exit=True)
    try:
        program = compile(blank_lines + json.loads(line), "program", "exec")
    except SyntaxError:
        program = compile("", "program", "exec")
    # Nothing left by an earlier program is found by this one's collections.
    gc.collect()
    gc.freeze()
    sys.stdout = io.StringIO()
    names = {"__name__": "__main__"}
    # A script's globals are a generation older than its objects.
    gc.collect(0)
    try:
        exec(prelude, names)
        exec(program, names)
    except BaseException:
        print("uncaught")
    printed = sys.stdout.getvalue()
    # The model frees what is left before it answers, so we must see that this ends too.
    del names
    gc.collect()
    print(json.dumps(printed), file=answers, flush=True)
    faulthandler.cancel_dump_traceback_later()
