"""What the desktop and whatever runs it agree on: events, frames, text as cells, and the host."""
