"""Keeps the checked folder off the import path, before anything is imported from that path.

`python -m escapelint` puts the current folder first, so a pull request that added `lark.py` would have it run.
"""

import os
import sys

# While `-m` is still finding its module, argv[0] is "-m", and the module's name stands just before the arguments.
_started_as = sys.orig_argv[-len(sys.argv)] if sys.argv[:1] == ["-m"] else ""
if _started_as.removeprefix("-m") == "escapelint" and not sys.flags.safe_path and sys.path[0] == os.getcwd():
    del sys.path[0]
