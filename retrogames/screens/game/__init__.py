"""A game's window, with its menus and dialogs."""
