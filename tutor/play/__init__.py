"""All that happens between a player's input and what is shown. It knows no words and no front end.

A front end has the `session` run one of the `actions`. The session's activity moves the `cursor`, and returns
`events` that say what else came of it.
"""
