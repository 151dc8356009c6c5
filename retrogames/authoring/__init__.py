"""`retrogames new`: a working plugin to start from."""
