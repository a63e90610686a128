"""Fits the network of the efficient player."""
