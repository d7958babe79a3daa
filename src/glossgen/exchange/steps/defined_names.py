"""The names that an entry's definition gives: a line of synonyms, or the long name that spells an acronym out."""

import re
from dataclasses import replace

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.records.columns import key_of
from glossgen.exchange.steps.written_names import with_other_names
from glossgen.markup.markdown_text import substitute
from glossgen.terms.model import Term
from glossgen.text.abbreviations import abbreviates
from glossgen.text.names import fold, spelling

_LABELLED_LINE = re.compile(
    r"""(?xm)
    (?: (?:<br>)? \n* ^ (?:\#+\ |[-*+]\ )? | (?<=\w\.)\ + )            # a line, a heading, a bullet or a sentence
    [*_]* (?P<label> \w[\w\ ]{1,20}? ) [*_]* : [*_]* \ + (?P<names> .+? ) \.? \ * (?:<br>)?
    (?= \n\n | \n?\Z | \n[-*+_\#] | \n[\w\ ]{2,20}:\  )                # which does not run on into the next line
    """
)
_BETWEEN_NAMES = re.compile(r"[,;] (?:or |and )?| or ")
_LISTED_NAME = re.compile(
    r"""(?xi)
    [*_`"“]* (?!none\b|n/a\b) (?P<name> [^\W_][\w'’+/.-]*? (?:\ [\w'’+/-]+?){0,3} ) [*_`"”]*
    (?P<is_avoided> \ [*_]* \( (?:deprecated|obsolete) \) [*_]* )?
    """
)

_LONGEST_OPENING = 300
# A reference's target, a link's address, and the signs of links, emphasis, code and quotation.
_MARKUP = re.compile(r'\[\[[^\]|]*\||\]\([^()]*\)|[][*"`]|(?<![^\W_])_|_(?![^\W_])')
# The first words, after any "Short for" or article, up to punctuation other than a comma.
_OPENING = re.compile(
    r"""(?xi)
    (?! (?: see | cf | compare | same\ as | (?:an?\ |another\ )? (?:synonym|alias|name) \ (?:for|of) ) \b )  # a pointer
    (?: (?:an?\ )? (?:short|stands|acronym|abbreviation|initialism) \ (?:for|of)\  )? (?-i:An?\ |The\ |the\ )?
    (?P<words>[\w'\ ,-]+?) (?:\ *[—–():;] | \.(?!\w) | \ -\  | $)
    """
)


def lift_listed_names(draft: Draft, extraction: Extraction) -> None:
    """Move a line such as "Synonyms: slurry" to the keys for names. One that holds more than names stays."""

    def lifted(line: re.Match[str]) -> str:
        key = key_of(line["label"])
        items = _BETWEEN_NAMES.split(line["names"])
        names = [name for item in items if (name := _LISTED_NAME.fullmatch(item))]
        if key not in ("aliases", "abbreviation", "avoid") or len(names) < len(items) or line[0] == line.string:
            return line[0]
        for name in names:
            entry = draft.entry
            if key == "avoid" or name["is_avoided"]:
                draft.entry = replace(entry, avoid=(*entry.avoid, name["name"]))
            elif key == "abbreviation" and not entry.abbreviation:
                draft.entry = replace(entry, abbreviation=name["name"])
            else:
                draft.entry = with_other_names(entry, [name["name"]])
        extraction.rewritten.append(line[0].strip())
        return ""

    definition = substitute(_LABELLED_LINE, lifted, draft.entry.definition)
    draft.entry = replace(draft.entry, definition=definition.strip("\n") or draft.entry.definition)


def add_long_names(extraction: Extraction) -> None:
    """Add each acronym's long name as an alias, unless another entry has that name."""
    taken = {fold(name) for draft in extraction.drafts for name in draft.entry.names}
    text = fold(" ".join(draft.entry.definition for draft in extraction.drafts))
    for draft in extraction.drafts:
        long = long_name_of(draft.entry)
        long = long and _without_gloss(draft.entry.name, long, text)
        if long and fold(long) not in taken:
            draft.entry = replace(draft.entry, aliases=(*draft.entry.aliases, long))
            taken.add(fold(long))


def long_name_of(term: Term) -> str:
    """The words with which a definition opens by spelling its acronym out, if it does."""
    short = term.name
    long = " ".join(_opening_words(short, term.definition))
    is_long_name = " " in spelling(long) and abbreviates(short, long) and fold(short) not in fold(long).split()
    is_a_sentence = len(long.split()) > 2 * sum(map(str.isupper, short)) + 1
    if not is_long_name or is_a_sentence:
        return ""
    before_a_comma = long.partition(",")[0]
    return before_a_comma if abbreviates(short, before_a_comma) else long


def _without_gloss(short: str, long: str, text: str) -> str:
    """The words that give an acronym's letters, if the text has them so. "Requests handled per second" is a gloss."""
    words = iter(long.split())
    giving = " ".join(next((word for word in words if word[0].lower() == letter), "?") for letter in short.lower())
    return giving if fold(giving) in text and giving.endswith(long.rpartition(" ")[2]) else long


def _opening_words(short: str, definition: str) -> list[str]:
    text = _MARKUP.sub("", definition[:_LONGEST_OPENING])
    for lead in (f"{short} (", f"{short} stands for "):
        text = text.removeprefix(lead)
    opening = _OPENING.match(text)
    return opening["words"].split() if opening else []
