"""A hand in play: what happens in it, who can see what, and the cards that it is dealt from."""
