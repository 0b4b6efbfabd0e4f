"""The learner's database and files."""
