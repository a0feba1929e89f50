"""Answers calls to the bridge, a line of JSON each, for any number of one lesson's workers."""

import importlib
import json
import sys

# The workers share an engine, but each has its own copy of the bridge, which keeps state.
bridges = {}


def call(worker, method, params):
    sys.modules.update(bridges.get(worker, {}))
    reports = []
    answer = importlib.import_module("bridge").call(method, params, reports.append)
    names = [name for name in sys.modules if name.partition(".")[0] == "bridge"]
    bridges[worker] = {name: sys.modules.pop(name) for name in names}
    return {"reports": reports, "answer": answer}


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        for worker in request.pop("ended"):
            bridges.pop(worker, None)
        print(json.dumps(call(**request)), flush=True)
