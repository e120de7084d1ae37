"""The built-in rulesets. Each is found through its entry point, never by import."""
