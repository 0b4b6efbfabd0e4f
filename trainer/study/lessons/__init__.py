"""The lessons, the glossary, and the search over them."""
