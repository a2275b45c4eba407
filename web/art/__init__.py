"""Our own artwork, which the build writes into the page."""
