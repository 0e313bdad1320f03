"""Why a worker was given up."""

from engine.messages import msg

CODE_FAILED = msg("its code failed")
FILES_MISSING = msg("its files did not load; check your connection")
OUTDATED = msg("No Brakes has been updated since this page opened; reload the page")
REFUSED = msg("the browser would not start it")
SILENT = msg("the browser ended it or never started it")
NO_PYTHON = msg("Python did not start")
