"""Why a plan is good, and another move is not. All of it is read off the player's view, with no search.

`plays` previews the plan; `purposes`, `drawbacks` and `habits` find the reasons, with the help of `facts`
and `needs`; and `explanations` puts them in order. `obstacles` says what blocks a lost game.
"""
