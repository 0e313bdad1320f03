"""What every format is made with: text, versions, share codes, archives and the registry."""
