"""The loop of asking, answering, grading, recording and explaining. A window only draws it and passes on keys."""
