"""Joins the archive to the rules: anchors, questions, readings, verdicts and claims."""
