"""What the Read page shows: lists of stories, their cards, and the reasons for them."""
