"""Citations of records, sources, questions and readings."""
