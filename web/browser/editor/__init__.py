"""CodeMirror, as the lab sets it up."""
