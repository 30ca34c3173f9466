"""What comes from and goes to other programs: imports, exports and reader apps."""
