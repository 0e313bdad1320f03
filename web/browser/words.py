"""Why a worker was given up."""

CODE_FAILED = "its code failed"
FILES_MISSING = "its files did not load; check your connection"
OUTDATED = "No Brakes has been updated since this page opened; reload the page"
REFUSED = "the browser would not start it"
SILENT = "the browser ended it or never started it"
NO_PYTHON = "Python did not start"
