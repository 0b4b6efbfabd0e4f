"""Painting cards and tables on anything: a widget, a picture or a page."""
