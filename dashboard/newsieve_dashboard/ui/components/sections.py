"""The links to the pages and the interests, with what each has unread."""

from newsieve_dashboard.ui import navigation, state
from newsieve_dashboard.ui.components import assets
from newsieve_dashboard.ui.context import PageContext


def show(context: PageContext, *, inline: bool = False) -> None:
    """Draw the links. Those that are ``inline`` stand in for a sidebar that is closed."""
    sieve, unread = context.sieve, state.session().unread
    for interest in context.interests:
        # A count is not worth waiting for a fit. The background makes one soon.
        if ranking := sieve.cached_ranking(interest):
            unread[interest.id] = sieve.count_unread_picks(ranking)
    data = {
        "inline": inline,
        "pages": [
            {
                "title": title,
                "icon": navigation.ICONS[title],
                "path": f"/{page.url_path}",
                "inspects": title in navigation.INSPECTORS,
            }
            for title, page in state.session().pages.items()
        ],
        "today": {"name": "Today", "unread": sieve.editor.left_to_read()},
        "all": {"name": "All interests"} if len(context.interests) > 1 else None,
        "interests": [
            {
                "id": str(each.id),
                "name": each.name,
                "unread": unread.get(each.id),
                "draft": bool(state.session().tuning.draft(each.id)),
            }
            for each in context.interests
        ],
        "interest": str(context.interest.id),
    }
    assets.draw("sections", data, key="sections-inline" if inline else "sections")
