"""An evening on the wall."""
