"""Text in and out: questions and sets, quiz codes, hand histories and pastes."""
