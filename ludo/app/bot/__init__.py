"""The page's side of `ludo --bot`. Only that server sends it to a browser."""
