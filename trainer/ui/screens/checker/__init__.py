"""The hand checker."""
