"""All that the interface and the commands do differently on Windows and on POSIX systems.

`posix` and `windows` offer the same names. So do their drivers, which are apart since they import Textual.
"""

import sys

if sys.platform == "win32":
    from tui.system import windows as native
else:
    from tui.system import posix as native

__all__ = ["native"]
