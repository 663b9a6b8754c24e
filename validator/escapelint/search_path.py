"""Keeps the checked folder off the import path, before anything is imported from that path.

`python -m escapelint` puts the current folder first, so a pull request that added `lark.py` would have it run.
"""

import os
import sys

# While `-m` is still finding its module, argv[0] is "-m", and the module's name stands just before the arguments.
_started_as = sys.orig_argv[-len(sys.argv)] if sys.argv[:1] == ["-m"] else ""
# The name may be joined to the options, as in "-Bmescapelint".
_module = _started_as.partition("m")[2] if _started_as.startswith("-") else _started_as
if _module.partition(".")[0] == "escapelint" and not sys.flags.safe_path and sys.path[0] == os.getcwd():
    del sys.path[0]
