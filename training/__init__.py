"""Rebuilds every model and table that ships in `checker/languages`."""

import checker  # noqa: F401 - turns off ONNX Runtime's telemetry before any step loads it
