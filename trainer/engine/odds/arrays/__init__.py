"""The one simulator, which plays thousands of deals at a time. Only this package imports NumPy: see `loading.py`."""
