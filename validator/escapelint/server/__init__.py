"""The language server. It needs the extra `server`."""
