"""The closed classes of English words."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DETERMINERS = _words("a an the this that these those each every any some no another its their our your his her my")
PRONOUNS = _words("i you he she it we they me him them us who whom whose which what itself themselves")
AUXILIARIES = _words("am is are was were be been being has have had do does did")
MODALS = _words("can cannot could may might must shall should will would")
PREPOSITIONS = _words(
    "about above across after against along among around as at before behind below between beyond by down during for"
    " from in inside into near of off on onto out outside over per since through to toward towards under until up upon"
    " via with within without"
)
CONJUNCTIONS = _words("and or but nor so yet if then than because although though while whereas when where whether")
_OTHERS = _words("all also both either here how just more most much not only other s such t there too very why")

FUNCTION_WORDS = DETERMINERS | PRONOUNS | AUXILIARIES | MODALS | PREPOSITIONS | CONJUNCTIONS | _OTHERS
