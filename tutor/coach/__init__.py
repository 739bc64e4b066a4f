"""Judgement as data: hints with their reasons, reviews, puzzles, and whether an author's claims are true.

The search gives a plan and its chance, and `reasons` says what speaks for it. `hints`, `comparison` and
`reviews` put the results together.
"""
