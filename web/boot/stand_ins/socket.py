"""A page has no sockets. asyncio only names these two in its signatures."""

AF_UNSPEC = 0
AI_PASSIVE = 1
