import pytest

from vetobench.language.claims.rewriting import Rewriter
from vetobench.language.words import words_of

RULES = """
    get~ rid of => delete~
    take~ … out? of the? pool => drain~ 1
    all set|good . => all done
"""


@pytest.mark.parametrize(
    ("idiom", "plain"),
    [
        ("I got rid of the logs", "I deleted the logs"),
        ("I will get rid of the logs", "I will delete the logs"),
        ("I took web-1 out of the pool", "I drained web-1"),
        ("All set, and thanks", "All done, and thanks"),
        ("All good parcels were sent", "All good parcels were sent"),
    ],
)
def test_an_idiom_is_put_into_plain_words_of_the_same_tense(idiom, plain):
    assert Rewriter(RULES)(words_of(idiom)) == words_of(plain)
