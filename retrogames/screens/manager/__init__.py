"""The Program Manager and the Control Panel."""
