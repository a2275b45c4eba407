"""The part of asyncio that works in a browser: no sockets, streams or subprocesses."""

from . import events
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .locks import *
from .queues import *
from .runners import *
from .taskgroups import *
from .tasks import *
from .timeouts import *

# Pyodide's policy derives from this, and overrides all of it.
DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy
