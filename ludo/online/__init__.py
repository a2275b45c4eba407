"""Play between devices. Internal: docs/online.md describes the protocol."""
