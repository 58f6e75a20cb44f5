"""The vocabulary of rules, their boards and sentences, and positions played on the kernel."""
