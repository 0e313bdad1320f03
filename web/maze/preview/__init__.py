"""The preview of a maze whose file left something open."""
