"""Klondike in bits: positions, and the advances that lead from one to the next."""
