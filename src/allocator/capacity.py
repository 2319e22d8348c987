import os
import re
import sys
import tempfile

one_of_each = [bytes(n) for n in range(480)]
with tempfile.TemporaryFile("w+") as report:
    stderr = os.dup(2)
    os.dup2(report.fileno(), 2)
    sys._debugmallocstats()
    os.dup2(stderr, 2)
    report.seek(0)
    rows = re.findall(r"(?m)^ +(\d+) +(\d+) +(\d+) +(\d+) +(\d+)$", report.read())

cells = []
for row in rows:
    _, size, pools, in_use, available = map(int, row)
    cells.append(f"{size:3}:{(in_use + available) // pools:5}")
for start in range(0, 32, 4):
    print(*cells[start : start + 4])
