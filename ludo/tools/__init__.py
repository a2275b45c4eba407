"""The command line. Nothing here is sent to the browser."""
