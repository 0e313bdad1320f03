"""Every sentence that the page's Python makes. Data goes in, and nothing reads the words back."""
