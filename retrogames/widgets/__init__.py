"""Windows, menus, dialogs and controls, each written once for both looks."""
