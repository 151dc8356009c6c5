"""Saves, scores and settings on disk."""
