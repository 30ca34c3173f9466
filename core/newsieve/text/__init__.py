"""Plain text as stories and as keywords."""
