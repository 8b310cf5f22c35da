"""Times cxcheck and its peers in turn: `python -m benchmarks.speed`."""
