"""LanguageTool's HTTP API, version 2, so that its clients can use cxcheck unchanged."""
