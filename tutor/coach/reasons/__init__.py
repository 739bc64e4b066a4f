"""Why a plan is good, and another move is not. All of it is read off the player's view, with no search.

`kinds` lists the reasons, and `plays` previews the plan. `purposes` finds the reasons for it and `drawbacks`
those against other moves. `explanations` puts them in order.
"""
