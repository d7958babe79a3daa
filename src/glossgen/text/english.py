"""The closed classes of English words, and the plural in our own messages."""


def word_set(text: str) -> frozenset[str]:
    """The words of a list that is written with spaces."""
    return frozenset(text.split())


ARTICLES = word_set("a an the")
POSSESSIVES = word_set("its their our your his her my")
DETERMINERS = ARTICLES | POSSESSIVES | word_set("this that these those each every any some no another")
PRONOUNS = word_set("i you he she it we they me him them us who whom whose which what itself themselves")
AUXILIARIES = word_set("am is are was were be been being has have had do does did")
MODALS = word_set("can cannot could may might must shall should will would")
PREPOSITIONS = word_set(
    "about above across after against along among around as at before behind below between beyond by down during for"
    " from in inside into near of off on onto out outside over per since through to toward towards under until up upon"
    " via with within without"
)
CONJUNCTIONS = word_set("and or but nor so yet if then than because although though while whereas when where whether")
_OTHERS = word_set("all also both either here how just more most much not only other s such t there too very why")

FUNCTION_WORDS = DETERMINERS | PRONOUNS | AUXILIARIES | MODALS | PREPOSITIONS | CONJUNCTIONS | _OTHERS


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 page", "2 pages"."""
    return f"1 {noun}" if number == 1 else f"{number} {plural or noun + 's'}"
