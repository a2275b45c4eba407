"""The browser benchmark: `make bench`. docs/performance.md explains its figures."""
