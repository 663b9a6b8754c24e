"""Discovery, configuration, plugins, and running the rules."""
