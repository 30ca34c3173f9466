"""Sentence embeddings: the model, its files, and the vectors on disk."""
