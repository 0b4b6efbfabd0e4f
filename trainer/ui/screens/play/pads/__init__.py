"""The controls beside the table that show an answer so far: one pad for each way of answering."""
