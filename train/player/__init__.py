"""Fits the networks behind the best move, from games that they play themselves."""
