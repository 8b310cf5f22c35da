"""The local web server: a page for writers, and LanguageTool's HTTP API for their editors."""
