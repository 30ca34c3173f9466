"""Bytes in, entries out. Knows nothing of the network, storage or learning."""
