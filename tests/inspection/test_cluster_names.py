from newsieve.inspection.cluster_names import name_clusters
from newsieve.text.document import Document
from newsieve.text.keywords import Keywords


def name_of(*stories):
    documents = [Document(title, feed=feed) for feed, title in stories]
    return name_clusters(Keywords(), [documents, [Document("Bees swarm on a quay")]])[0]


def test_a_cluster_is_named_by_the_words_that_its_stories_share_and_its_most_typical_headline():
    name = name_of(("a", "A ferry sinks"), ("b", "The ferry to Skye"), ("c", "Storms on Skye"))
    assert set(str(name).split(", ")) == {"ferry", "Skye"}
    assert name.headline == "The ferry to Skye"
    assert "sinks" in name.words


def test_stories_with_no_two_words_in_common_are_named_by_a_headline():
    assert str(name_of(("a", "Otters return to Kent"))) == "Otters return to Kent"
    mixed = name_of(("a", "Rents fall"), ("b", "A ferry sinks"), ("c", "The ferry is late"))
    assert str(mixed) == "A ferry sinks"
    assert str(name_of(("a", ""))) == "(No title)"
    assert str(name_of(("a", "x" * 500))) == "x" * 120 + "…"


def test_one_feeds_habit_names_a_cluster_only_if_the_cluster_is_mostly_that_feeds():
    own = [("a", "Bulletin: ferry to Skye"), ("a", "Bulletin: Skye ferry sinks")]
    others = [("b", "Skye has a ferry"), ("c", "A ferry leaves Skye")]
    assert set(name_of(*own, *others).shared) == {"ferry", "Skye"}
    assert set(name_of(*own).shared) == {"Bulletin", "ferry", "Skye"}


def test_forms_of_one_word_take_one_place():
    name = name_of(*((feed, "Russia lifts Russian tariffs") for feed in "ab"))
    assert set(name.shared) == {"Russia", "lifts", "tariffs"}
