"""The study group's screen: sets, codes and the presenter."""
