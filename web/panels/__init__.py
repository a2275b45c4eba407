"""The dialogs: one panel a file."""
