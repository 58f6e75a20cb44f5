"""Records, sources and notes: their models, their YAML files, and the checks on them."""
