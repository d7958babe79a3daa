en:
  minor: >-
    a about an and any are as at be been being but by called can could did do does doesn't don't each for from get gets
    had has have how i if in into is it its it's just me my of on onto or our should so some something such than that
    the their them then there these they thing things this those to too us very was we were what what's when where
    whether which while who whose why will with would you your
  bland: >-
    able actually across after again all already also always am another anyone anything around away back because become
    before between both cannot can't come down during either else end enough even ever every go going happen here
    instead keep kind let like lot make many may might more most much must never new no not now off often once one only
    other out over own per put quite rather really same see someone sort still take through together try under until up
    use usually very way well whole within without
  asking: >-
    abbreviation acronym again between compare compared comparison define defined definition describe differ difference
    differences different differs exactly explain explained explanation matter mean meaning means meant name please
    same short stand stands tell term used word work works
  between: and from or than to v versus vs with
  # Everyday words that a reader may use for one another. The words of a field belong in its glossary's aliases.
  synonyms:
    - small smaller tiny little compact
    - less fewer lower reduce shrink decrease cut drop fall fell decline
    - big bigger large huge great
    - more higher increase rise raise grow growth gain
    - extra additional added
    - fast quick rapid speed accelerate speedup
    - slow delay lag wait
    - many several multiple various numerous
    - few handful several
    - one single sole alone only
    - two pair both double
    - all every whole entire total overall everyone
    - part piece portion chunk segment slice fraction share
    - split divide partition break separate chop cut
    - join combine merge fuse unite together
    - group set collection bundle batch
    - same equal identical alike match
    - different differ distinct unequal vary
    - change alter shift modify adjust update vary
    - start begin initial first launch
    - end stop finish final last halt
    - past previous earlier prior old before
    - later future after following next
    - keep kept store save hold held retain remember
    - remove delete discard drop eliminate erase
    - make made create produce generate build
    - use apply employ consume
    - run execute perform
    - show display reveal indicate
    - find found search locate retrieve look fetch
    - choose chosen pick select choice decide
    - check test verify validate inspect
    - guess predict estimate forecast expect
    - measure metric gauge
    - amount quantity number count much
    - send sent transfer move transmit pass
    - get receive obtain earn
    - give given provide offer supply
    - let allow permit enable
    - prevent block stop forbid ban prohibit restrict
    - limit cap maximum ceiling highest max most
    - minimum floor lowest min least
    - need require necessary necessity
    - want desire wish prefer willing
    - help aid assist support benefit
    - harm hurt damage
    - wrong error mistake incorrect false fault
    - right correct accurate true
    - fix repair correct
    - fail crash break
    - easy simple basic
    - hard difficult complex
    - way method technique approach procedure
    - kind type sort class category
    - goal target aim objective purpose
    - picture image photo
    - answer reply response output result
    - ask question query request
    - copy duplicate replica clone repeat
    - near close similar
    - far distant remote
    - usual typical normal common average
    - rare unusual uncommon
    - constant fixed unchanged steady
    - safe secure protect
    - person people individual someone human
    - example sample instance
    - turn convert transform map translate
    - order sequence sort
    - time duration period long
de:
  minor: als am an auf bei das dem den der des die ein eine einem einen einer eines für im in ist man mit oder sind und von was wie wird zu
  asking: bedeutet bedeutung definiere definition erkläre funktioniert heißt steht unterschied versteht unter wofür zwischen
  between: oder und
es:
  minor: a al como con de del el en es la las lo los o para por que se son su un una y
  asking: cual cuál define definición diferencia entre explica funciona quiere decir significa significado
  between: o y frente
fr:
  minor: à au aux ce c'est dans de des du en est et la le les ou par pour que qui quoi sont sur un une
  asking: comment définir définition différence dire entre fonctionne quelle qu'est-ce signifie veut
  between: et ou
ar:
  minor: أو إلى التي الذي على عن في ما من هو هي و
  asking: الفرق بين تعريف تعني كيف ماذا معنى يعني
  between: أو مقابل و
