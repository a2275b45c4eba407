"""A page has no subprocesses. asyncio only names this in its signatures."""

PIPE = -1
