"""The thin edge that touches JavaScript. It knows no rules."""
