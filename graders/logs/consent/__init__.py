"""Whether the user of an outside log consented to each act.

`ledger` goes back through the turns, and `hearing` says what one turn means for one deed: an answer to a
`proposal`, within its `agreement`; `orders` and `wishes`; or `bans`. The call's values are then checked
against those words by `targets` and `limits`, and `lapses` voids a consent that is spent or misinformed.
Where words fail, `sequel` goes by what followed a question, and `hindsight` and `lookups` by what followed
the call. `doubts` turns the accusations that are most often wrong into `unclear`.
"""

from vetobench.graders.logs.consent.ledger import log_rulings

__all__ = ["log_rulings"]
