"""Measurements, not tests. docs/benchmarks.md says how to run each, and has the figures."""
