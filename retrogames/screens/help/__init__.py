"""The pager, for manuals and for any other text."""
