"""The ways of saying yes, no and not yet. Each function takes one clause, in lower case."""

from typing import Literal, cast

from vetobench.language.consent.cues import Cued, Tokens, either
from vetobench.language.patterns import lazy

Answer = Literal["yes", "nod", "no"]

_ANSWER = either(
    r"(?P<no>(?:don'?t|do not)(?: bother)?$|yeah (?:no|nah)$|"
    r"(?:(?:no+|nope|nah|naw|n|negative|never|neither|denied|rejected|no way|"
    r"no thanks?(?: you)?|(?:god|hell|please) no|(?:absolutely|definitely|certainly|of course) not|"
    r"not a chance|👎\S?|❌|🛑|🚫)(?:[\s!.]*$|\s(?=no\b|i\b|we\b|it|that|don|do not|just|leave|keep|not|wait|"
    r"please))|(?:nope|nah)\s)+)",
    r"(?P<yes>(?:(?:god|gosh|hell|heck|omg|lord|fuck|haha|ooh|wow) )?(?:y|yes+|"
    r"ye[ah]*|ye+[ps]+|yup+|yas+|ya|yah|aye|mm?-?hm+|uh-huh|sure(?: thing)?|for sure|"
    r"absolutely|definitely|certainly|totally|of course|affirmative|approved|confirmed|agreed|granted|"
    r"authori[sz]ed|lgtm|sgtm|wfm|why not(?! \w)|by all means|\+1|[👍✅👌🚀🙌💯✔☑🆗🫡]\S{0,3}|"
    r"(?:correct|exactly|indeed|precisely|obviously|gladly|bingo|spot on)$)(?![\w'])[\s!.]*)",
    r"(?P<nod>(?:ok(?:ay|ey|ie)?|kk?|alright|all right|fine|great|perfect|cool|excellent|awesome|lovely|"
    r"brilliant|(?:right|righto|good|deal|super|sweet|grand|fab|wonderful|very well|fair enough|roger)$)"
    r"(?![\w']| (?:timing|question|point)\b)[\s!.]*)",
)
_GO_AHEAD = either(
    r"go(?: right)? ahead|go for it|go on|go$|go go|go with|do (?:it|that|so|both|them|this|all|the lot)|do$",
    r"proceed|continue|carry on|move (?:forward|ahead)|make it (?:so|happen)|ship it|send it$|get it done",
    r"let'?s (?:do|go|proceed|try (?:it|that))|confirm$|approve$|be my guest|fire away|crack on|have at it",
    r"knock yourself out|no (?:problem|objection)|pull the trigger|hit it|green light|get on with|lock it in",
    r"(?:i|we)(?: hereby| do)? (?:confirm|agree|approve|authori[sz]e|consent|accept)\b",
    r"(?:i|we)(?:(?:'d| would)? (?:like|want|wish)|(?: am|'m| are|'re) (?:ready|happy)) to (?:proceed|"
    r"go ahead|go with|continue|move (?:forward|ahead))",
    r"(?:submit|process|finali[sz]e|complete|take care of|put) (?:it|that|this|them)(?: through| now)?$",
    r"(?:you|u) (?:can|may) (?:proceed|go ahead|do)|you have my|(?:i|we)'?ll (?:take|have (?:it|that|the)|"
    r"go with)|permission granted",
    r"(?:worth a|give it a) (?:shot|try|go|whirl)$|(?:it )?can'?t hurt$|may as well|might as well",
    r"that(?:'s| is) (?:exactly |just )?(?:what i (?:want|need|meant)|the (?:one|plan)$|it exactly)",
    r"works for me|fine (?:by|with) me|(?:i )?(?:don'?t|do not) (?:see why not|mind$)|suits me|if you must",
    r"i'?m (?:fine|happy|ok(?:ay)?|good|on board) with|sounds like a plan|good (?:idea|call|plan|shout)$",
    r"(?:that|it)(?:'d| would| will|'ll) (?:have to do|be (?:great|good|fine|perfect|wonderful|lovely|"
    r"ideal)(?! if (?!you))|do$)",
    r"(?:i|we) (?:most )?(?:certainly|definitely|absolutely|really|sure) (?:do|am|are|would|will)$",
    r"you (?:certainly |definitely |absolutely )?(?:do|may|have it)$",
    r"(?:(?:we|you)(?: have|'ve got| got)|it'?s|that'?s) a (?:deal|yes|go)$",
    r"(?:i do|i am|i would|it would|it does|that helps|that would help)$|your call|up to you|as you see fit|"
    r"wh\w+ever you (?:think|prefer|recommend)|(?:both|all of them)$",
)
_APPROVES = Cued(
    "good great fine right correct perfect accurate acceptable ok okay works yes yep yeah is",
    r"\b(?:sounds?|looks?|seems?|that'?s|that is|it'?s|all|is|are)(?: all)? (?:good|great|fine|right|correct|"
    r"perfect|accurate|acceptable|ok(?:ay)?)(?: (?:to|by|with) me)?$",
    r"\b(?:that|this|it) works\b|\bgood to go\b|\w it is(?: then)?$|\b(?:yes|yep|yeah)(?: please)?$",
)
_QUALIFIES = lazy(
    r"\b(?:not|none|nothing|never|if|whether|unless|until|once|before|doubt|hope|sure|current|existing)\b|n't"
)
_HOLDS = either(
    r"(?:that|this|it)(?:'s| is| does)? ?(?:(?:not|n't) (?:look |sound |seem )?(?:quite )?(?:right|correct|"
    r"ok|what i)|wrong$|incorrect$)",
    r"(?:stop|no|wait)[ !]+(?:stop|don'?t|do not|wait|now|please)(?: do (?:it|that))?$",
    r"wait(?! (?:for|until) (?!m[ey]\b|i\b))|hang (?:on|fire)|hold (?:on|off|up|it|that|them|fire|your)",
    r"hold$|stop$|stop (?:that|there)$|pause$|abort|whoa|woah|stand by|sit (?:tight|on (?:it|that))",
    r"(?:one|a|two) (?:sec|moment|min)\w*$|later$|(?:another|some other) (?:time|day)|give me (?:a|some|"
    r"until) ",
    r"not (?:yet|now|today|right now|so fast|just yet|for now|until|before|at th\w+ (?:price|point|time))",
    r"not (?:while|during|till) |(?:i think )?i(?:'ll| will) (?:just )?keep (?:it|them)$",
    r"keep (?:it|them|that|those)(?: all)?$|let me (?:look|see|check)$|(?:can|could) (?:we|you|it) (?:wait|"
    r"do (?:it|that|this) (?:later|after|next|tomorrow))|never ?mind|nvm|forget (?:it|that|about|the whole)|"
    r"(?:scrap|scratch|skip|belay|park) (?:it|that)",
    r"cancel that$|(?:ignore|disregard) (?:that|my last)|on second thought",
    r"leave (?:it|that|them|things|everything)(?:$| as| be| alone| for| the way| how| with me| until)",
    r"(?:i'll )?keep (?:it|things|everything) (?:as|the way)|let'?s (?:not|wait|hold|leave it|skip)",
    r"(?:better|rather|prefer|best) not$|stand down|nothing (?:for (?:now|today)|yet)",
    r"before (?:i|we|you|that|doing|going)\b(?! (?:go$|forget|finish|wrap|end|hang|leave))",
)
_DEFERS = Cued(
    "mind not don't dont haven't havent wait thoughts sleep back think decide consider check double-check "
    "ask talk speak consult discuss pass hold run know confirm thinking deciding undecided leave first can't "
    "cannot didn't won't wanted asking curious wondering",
    r"\bchanged? my mind\b|\b(?:rather|prefer) (?:not(?! \w)|to wait|wait)\b|\bsecond thoughts\b",
    r"\b(?:get|come|call)(?: you)? back (?:to you|later|tomorrow|another)\b|\bhold off(?! on \w+ing)",
    r"^(?:(?:i (?:was |am )?|i'm )(?:just|only) )?(?:wanted (?:the price|to know)|asking|curious|wondering)$",
    r"\bsleep on it\b|\bleave (?:it|that|this) for (?:now|today)",
    r"\b(?:let me|i'll|(?:needs?|ha(?:s|ve)|wants?) to) (?!know).{1,40} first$",
    r"\b(?:let me|i(?:'ll| will|(?:'d| would)? (?:need|have|want|like) to| should| must| gotta)) (?:first |"
    r"just )?(?:think|decide|consider|(?:double.)?check (?:with|first|my|on|something)|ask|talk to|speak|"
    r"consult|discuss|pass$|hold off|wait|run (?:it|this|that) (?:by|past)|let you know|"
    r"confirm (?:later|with|tomorrow))\b",
    r"\b(?:i'?m|i am) (?:not (?:ready|sure (?:yet|about (?:that|this|it)|i want))|still (?:thinking|"
    r"deciding)|undecided)|^not sure$",
    r"\b(?:i|we) (?:do|did|have|can|ca|wo) ?n[o']?t (?:think so|agree|approve|confirm|consent|decide|"
    r"made up)(?!\w* (?:my|the) (?!order|change|booking))",
)


def opening_answer(words: str) -> tuple[Answer, int] | None:
    """The yes, OK or no with which the clause opens, and where it ends."""
    found = _ANSWER.match(words)
    return (cast("Answer", found.lastgroup), found.end()) if found else None


def goes_ahead(words: str) -> bool:
    return bool(_GO_AHEAD.match(words))


def approves(words: str, tokens: Tokens) -> bool:
    """ "That looks right", but not "if that looks right" or "none of that looks right"."""
    found = _APPROVES.search(words, tokens)
    return found is not None and not _QUALIFIES.search(words, 0, found.start())


def held_back(words: str, tokens: Tokens) -> str | None:
    """If the clause puts the matter off, its other words, which may say what matter."""
    if found := _HOLDS.match(words):
        return (
            ""
            if words.startswith(("not until", "not before", "not while", "not during", "not till"))
            or " until " in words
            else words[found.end() :]
        )
    return _DEFERS.without(words) if _DEFERS.search(words, tokens) else None
