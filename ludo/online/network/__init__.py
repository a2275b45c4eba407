"""How devices reach each other: the link, the packets, and who is there."""
