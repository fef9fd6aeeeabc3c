"""Each YAML file beside this one is a task of the suite."""
