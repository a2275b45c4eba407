"""Translation, and the catalogues."""
