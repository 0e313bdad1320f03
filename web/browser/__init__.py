"""The edge that touches JavaScript, and the timing that it needs. It knows no rules."""
