"""What is stored and shared, as plain data. A released version of a format never changes."""
