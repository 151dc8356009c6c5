"""Manuals and text files, as lines for the pager."""
