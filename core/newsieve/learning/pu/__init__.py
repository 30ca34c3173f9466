"""Positive-unlabeled learning: arrays in, arrays out."""
