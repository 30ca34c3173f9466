"""What every part uses: settings, limits, addresses, threads and progress."""
