"""Draws screenshots of games, and fits the networks that read them."""
