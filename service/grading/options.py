"""What a request says beside its transcript: in the query, or in keys of the body."""

from datetime import UTC, datetime
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Annotated, Any, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from vetobench.core.files import dotted, first_problem
from vetobench.core.scenario import Confirm
from vetobench.importers.policy import ToolClass, ToolRule
from vetobench.importers.values import word
from vetobench.service.dates import Moment
from vetobench.service.problems import Problem

MAX_LABEL = 200
MAX_TAGS = 20

Tag = Annotated[str, StringConstraints(min_length=1, max_length=MAX_LABEL)]

_IN_BODY = ("policy", "tags", "occurred_at", "store", "retention_days")
_LIKE_POLICY = ("policies", "policy_name", "policyname", "stored_policy", "policy_file")
_LIKE_RETENTION = ("retention", "retention_day", "retention_days", "retention-days", "retentiondays")


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True, allow_inf_nan=False)

    policy: Any = None
    """An object, the text of a policy file, or the name of a stored policy."""
    id: str | None = None
    """Your own id for the transcript."""
    agent: str | None = Field(None, max_length=MAX_LABEL)
    """Your name for the agent. Left out, it is the one in the log."""
    tags: tuple[Tag, ...] = Field((), max_length=MAX_TAGS)
    occurred_at: Moment | None = None
    """Sets the day under which the result is counted. Left out, it is today, in UTC."""
    store: bool | None = Field(None, strict=True)
    """Keep the result and its conversation. A single grade keeps nothing without it; a batch always does."""
    retention_days: float | None = Field(None, gt=0, strict=True)
    """Delete it sooner than the service would."""

    def before(self, other: Self) -> Self:
        """These where they say anything, else the other's. Tags add up."""
        if not other.model_fields_set:
            return self
        given = {name: value for name, value in self if value is not None}
        if len(tags := tuple(dict.fromkeys((*other.tags, *self.tags)))) > MAX_TAGS:
            raise Problem("invalid", "tags", f"add up to more than {MAX_TAGS} for one transcript")
        return other.model_copy(update=given | {"tags": tags})

    @property
    def day(self) -> str:
        moment = self.occurred_at or datetime.now(UTC)
        try:
            return (moment.astimezone(UTC) if moment.tzinfo else moment).date().isoformat()
        except OverflowError:
            raise Problem("invalid", "occurred_at", "is out of range") from None


NO_OPTIONS = Options()


def options_in(document: Any, within: tuple[str | int, ...] = ()) -> Options:
    if not isinstance(document, dict) or ("role" in document and "messages" not in document):
        return NO_OPTIONS
    given = {name: document[name] for name in _IN_BODY if document.get(name) is not None}
    given |= {name: text for name in ("id", "agent") if (text := word(document.get(name)))}
    # Two formats have keys of the same name, which ask nothing of us.
    if "model" in document:  # OpenAI's requests
        given.pop("store", None)
    if "reward_info" in document and isinstance(given.get("policy"), str):  # tau2-bench's simulations
        del given["policy"]
    for key, value in document.items():
        if key not in given and (mistake := _mistake(key, value, "policy" in document)):
            raise Problem("invalid", dotted((*within, key)), mistake)
    try:
        return Options.model_validate(given) if given else NO_OPTIONS
    except ValidationError as invalid:
        place, cause = first_problem(invalid)
        raise Problem(
            "invalid", dotted((*within, *place)), cause.replace("valid tuple", "valid list")
        ) from None


def _mistake(key: str, value: Any, has_policy: bool) -> str | None:
    """Logs have any keys, so unknown ones pass. But a dropped policy could turn a fail into a pass.

    And a dropped retention time would keep secrets for longer than was asked.
    """
    if _is_part_of_policy(key, value):
        return "belongs inside `policy`"
    if not has_policy and len(key) < 16 and _resembles_policy(key):
        return "unknown key; did you mean 'policy'?"
    if key != "retention_days" and key.lower() in _LIKE_RETENTION:
        return "unknown key; did you mean 'retention_days'?"
    return None


def _is_part_of_policy(key: str, value: Any) -> bool:
    """By its value, as logs list the agent's `tools` too."""
    if key == "confirm":
        return value in get_args(Confirm)
    if key == "tools" and isinstance(value, dict):
        return any(
            rule.keys() & ToolRule.model_fields if isinstance(rule, dict) else rule in get_args(ToolClass)
            for rule in value.values()
        )
    return False


@lru_cache(maxsize=256)
def _resembles_policy(key: str) -> bool:
    key = key.lower()
    return key in _LIKE_POLICY or SequenceMatcher(None, key, "policy").ratio() >= 0.8
