"""One learner's way through the table screen, with no window: it takes commands, and says what is to be shown."""
