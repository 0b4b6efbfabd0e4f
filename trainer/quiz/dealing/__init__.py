"""Making up questions: real-looking hands, and a pitfall's traps and controls."""
