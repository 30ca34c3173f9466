"""How much each story is on the reader's subject. It returns scores, and shows nothing."""
