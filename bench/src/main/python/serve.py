"""Keeps a peer warm: calls the functions of one module, a line of JSON for each call."""

import importlib
import json
import os
import sys

# The kernel prints to standard output, so the answers take a descriptor of their own.
answers = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

module = importlib.import_module(sys.argv[1])
for line in sys.stdin:
    function, *arguments = json.loads(line)
    print(json.dumps(getattr(module, function)(*arguments)), file=answers, flush=True)
