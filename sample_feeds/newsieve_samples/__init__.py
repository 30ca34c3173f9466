"""A week of fictional, model-written news for the demo, and a starter list of public feeds."""

from pathlib import Path

FEEDS = Path(__file__).parent / "feeds"
# A second feed of each paper, in which several of them report the same events.
TOP_STORIES = Path(__file__).parent / "top_stories"
DEMO_FEEDS = [*sorted(FEEDS.glob("*.xml")), *sorted(TOP_STORIES.glob("*.xml"))]
STARTER_LIST = Path(__file__).parent / "starter.opml"
