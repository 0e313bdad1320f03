"""Every screen, for the checks in tests/browser/test_screens.py and for screenshots."""
