"""PyScript only uses html.escape. This table is for html.unescape, and weighs 37 kB."""

html5 = None
