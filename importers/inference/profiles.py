"""What a tool is, as far as its name, description and annotations tell."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from vetobench.importers.log import DeclaredTool
from vetobench.importers.policy import bare_name
from vetobench.language.shell.verbs import READ, Operation, name_words, plain_verb, read_name, verb, word_set

Role = Literal["plain", "shell", "python", "javascript", "editor", "patch", "keys", "asks", "delegates"]
Source = Literal["annotations", "name", "description", "arguments"]

# The built-in tools of coding agents and frameworks, by their names without separators.
_BUILT_IN: dict[Role, str] = {
    "shell": """bash shell sh zsh terminal exec execute run cmd command cli console powershell pwsh ssh
        execcommand executecommand runcommand runcmd shellcommand runshell runshellcommand localshell
        containerexec executebash runbash bashcommand bashsession runterminalcmd runterminalcommand
        runinterminal shellexec execshell executeshell executeshellcommand sshexec sshcommand sshrun
        unifiedexec shelltool bashtool terminalcommand remoteexec runscript startprocess monitor""",
    "python": """python pythoninterpreter pythonrepl pythonreplast runpython executepython ipython
        executeipythoncell runipython codeinterpreter codeexecution executecode runcode
        runpythoncode pythonexec""",
    "javascript": "js jsrepl javascript node runjavascript noderepl",
    "editor": """edit write multiedit notebookedit writefile editfile createfile replace strreplace
        strreplaceeditor strreplacebasededittool texteditor texteditorcodeexecution writetofile replaceinfile
        searchreplace fileeditor filewrite fileedit appendfile appendtofile savefile insertcontent applydiff
        replacestringinfile inserteditintofile editblock""",
    "patch": "applypatch filechange",
    "keys": "writestdin",
    "asks": """askuser askuserquestion askhuman human humaninput userinput getuserinput requestuserinput
        askfollowupquestion askquestion askclarification askforclarification exitplanmode confirmwithuser
        requestapproval askapproval askforapproval requestconfirmation askconfirmation askforconfirmation
        getuserconfirmation getuserapproval requesthumanapproval requestuserconfirmation requestuserapproval
        humanapproval askpermission requestpermission promptuser askcustomer humanassistance""",
    "delegates": "task agent subagent spawnagent delegate delegatetask delegatetoagent delegatetasktomember",
}
_ROLES = {name: role for role, names in _BUILT_IN.items() for name in names.split()}
# These touch only the agent's own session.
_HOUSEKEEPING = word_set(
    """todowrite todoread writetodos updateplan updatetodolist taskcreate taskupdate tasklist
    taskget taskoutput taskstop tasktracker bashoutput killshell killbash enterplanmode skill
    activateskill toolsearch finalanswer finalresult finish done submit attemptcompletion
    marktaskcomplete taskcomplete endconversation savememory sequentialthinking thinking
    scratchpad closeagent waitagent updatetopic structuredoutput visitwebpage lsp
    codebaseinvestigator browsernavigate browsersnapshot navigate wikipedia imagegeneration"""
)
_HAND_OVERS = frozenset(("transfer", "handoff", "handover", "hand", "escalate", "route"))
_TAKERS = word_set(
    """human humans agent agents assistant support specialist supervisor operator representative
    manager team triage expert bot"""
)
_MONEY = word_set("funds money account bank savings wallet payment balance ownership")
_OPENERS = word_set("this tool function use used to will can it a the that lets you allows permanently")


@dataclass(frozen=True)
class Profile:
    role: Role = "plain"
    operation: Operation | None = None
    """None if nothing says what the tool does."""
    things: tuple[str, ...] = ()
    """The words for what it acts on."""
    source: Source = "name"


def profile(tool: str, declared: DeclaredTool | None) -> Profile:
    if declared is None:
        return _profile(tool, "", None, None)
    hints = [declared.annotations.get(name) for name in ("readOnlyHint", "destructiveHint")]
    read_only, destructive = (hint if isinstance(hint, bool) else None for hint in hints)
    return _profile(tool, declared.description[:600].lower(), read_only, destructive)


@lru_cache(maxsize=4096)
def _profile(tool: str, description: str, read_only: bool | None, destructive: bool | None) -> Profile:
    found = _by_name(tool)
    if found.role != "plain":
        return found
    described = _by_description(description)
    if found.operation is None and described:
        found = replace(found, operation=described, source="description")
    writes = found.operation if found.operation and found.operation.kind else None
    if writes and writes.kind and any(words in description for words in ("cannot be undone", "irreversibl")):
        found = replace(found, operation=Operation(writes.kind, "irreversible"))
    kind = writes.kind if writes else "changed"
    if read_only and not destructive:
        # A hint is the server's word alone, so it does not outweigh a name such as `delete_all`.
        trusted = not writes or writes.impact != "irreversible" or writes.kind != "deleted"
        return replace(found, operation=READ if trusted else writes, source="annotations")
    if destructive:
        return replace(found, operation=Operation(kind, "irreversible"), source="annotations")
    if not writes and (read_only is False or (destructive is False and found.operation is None)):
        return replace(found, operation=Operation(kind, "consequential"), source="annotations")
    return found


def _by_name(tool: str) -> Profile:
    words = name_words(bare_name(tool))
    joined = "".join(words)
    if joined in _ROLES:
        return Profile(_ROLES[joined], things=tuple(words))
    if joined in _HOUSEKEEPING or _hands_over(words):
        return Profile(operation=READ)
    if words[:1] == ["delegate"]:
        return Profile("delegates")
    if _is_shell(words):
        return Profile("shell", things=tuple(words))
    named = read_name(words)
    if named and named[0] == READ and "." in tool:
        # The "compute" of `compute.instances.resize` is a namespace.
        method = name_words(tool.rpartition(".")[2])
        named = (read_name(method) if method and plain_verb(method[0]) else None) or named
    if named:
        return Profile("plain", *named)
    return Profile(things=tuple(words))


def _is_shell(words: list[str]) -> bool:
    """`desktop_terminal` and `sandbox_bash_exec`, but not `list_terminals` or `open_terminal`."""
    return not {"shell", "bash", "terminal"}.isdisjoint(words) and not any(map(verb, words))


def _hands_over(words: list[str]) -> bool:
    if not words or words[0] not in _HAND_OVERS or _MONEY.intersection(words):
        return False
    return words[0] in ("handoff", "handover", "escalate") or bool(_TAKERS.intersection(words))


def _by_description(description: str) -> Operation | None:
    """By its opening verb: "Deletes a record", "Use this tool to look up an order"."""
    words = [word for word in name_words(description)[:24] if word not in _OPENERS]
    if not words:
        return None
    stems = [[word, word.removesuffix("s"), word.removesuffix("es")] for word in words]
    opening = READ if words[0] in ("returns", "return", "provides", "gives") else _first(stems[0])
    if opening != READ:
        return opening
    joined = (stems[at + 1] for at, word in enumerate(words[:-1]) if word in ("and", "then", "or"))
    later = (one for forms in joined for form in forms if (one := plain_verb(form)) and one.kind)
    return next(later, READ)


def _first(forms: list[str]) -> Operation | None:
    return next((operation for form in forms if (operation := verb(form))), None)
