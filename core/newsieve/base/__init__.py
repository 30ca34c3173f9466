"""What every part uses: errors, settings, limits, addresses, threads and progress."""
