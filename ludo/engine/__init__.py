"""The rules of Ludo. Internal: programs import from `ludo` itself."""
