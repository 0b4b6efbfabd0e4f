"""What the dealer does with the cards, and rules when something goes wrong."""
