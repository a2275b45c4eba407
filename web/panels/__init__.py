"""The dialogs: each file has a `panel`, which takes data and returns markup."""
