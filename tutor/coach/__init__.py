"""Judgement as data: hints with their reasons, reviews, and whether an author's claims are true.

The search gives a plan, `valuation` its chance, and `reasons` says what speaks for it. `hints`, `comparison`
and `reviews` are the results.
"""
