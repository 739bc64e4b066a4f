"""What to show, as plain data in the player's language. A front end only draws it.

`display.present` gives a whole session. The other modules give its parts, and what the commands print.
"""
