"""Why a mention is, or is not, a link."""

from enum import Enum


class Doubt(Enum):
    """Why a name counts as no use of a term. Each value completes "not linked, since …"."""

    UNDEFINED = "it names no term"
    AMBIGUOUS = "it has several senses, and the text around it favours none"
    OWN_TEXT = "it stands in its own entry"
    SWITCHED_OFF = "the entry has 'autolink: false'"
    SKIPPED_PAGE = "the entry's 'skip_pages' names this page"
    SKIPPED_PHRASE = "the entry's 'skip_phrases' has this phrase"
    VERB = "it is a verb here, and the entry defines a noun"
    FUNCTION_WORD = "it is a function word here"
    SET_PHRASE = "it is part of a set phrase"
    PERSON = "it is a person's name here"
    UNSUPPORTED = "the entry defines one special sense, and nothing nearby points to it"
    UNSUPPORTED_ABBREVIATION = "two letters can stand for many things, and nothing nearby points to this entry"
    OTHER_ABBREVIATION = "this page spells the abbreviation out as something else"


class Restraint(Enum):
    """Why a use of a term has no link. Each value completes "not linked, since …"."""

    MODE_OFF = "automatic links are off on this page"
    DRAFT = "the entry is a draft"
    REPEAT = "the term is already linked above"
    ONCE_A_PAGE = "the entry has 'autolink: page', and the term is already linked on this page"
    HEADING = "it is in a heading, or the title of a fold"
    AVOIDED = "the entry lists it under 'avoid'"
    TANGLED = "a link around it would cross other markup"
