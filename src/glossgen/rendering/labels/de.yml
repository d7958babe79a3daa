glossary: Glossar
index: A bis Z
concepts: Vom Begriff zur Seite
chapters: Von der Seite zum Begriff
categories: Kategorien
letters: Buchstaben
symbols: Ziffern und Zeichen
pages: Seiten
permalink: Link zu diesem Eintrag
term: Begriff
definition: Definition
also_called: Auch genannt
plural: Plural
link: Link
avoid: Vermeiden
see: Siehe
see_also: Siehe auch
contrast: Im Unterschied zu
category: Kategorie
other: Sonstige
source: Quelle
introduced: Eingeführt
explained: Erklärt
mentioned: Erwähnt
introduced_in: Eingeführt in
explained_in: Erklärt in
first_mentioned: Zuerst erwähnt
first_mentioned_in: Zuerst erwähnt in
builds_on: Baut auf
definitions: Definitionen der Reihe nach
strip: Über alle Seiten
strip_text: "Verwendungen: {uses}, auf {n} von {total} Seiten, die meisten in {chapter}."
strip_legend: Jeder Streifen zeigt die Seiten in Lesereihenfolge. Balken zeigen die Verwendung, ● die Einführung und ○ eine Erklärung.
strip_hint: Zeigen oder tippen Sie auf einen Balken, um seine Seite zu sehen. Aufgeklappt nennt eine Zeile alle Seiten.
show_more: Mehr
used_in: Verwendet in
more: '{n} weitere'
draft: Entwurf
deprecated: Veraltet
no_terms: Es gibt noch keine Begriffe.
no_uses: Noch verwendet keine Seite einen Begriff.
key_terms: Schlüsselbegriffe dieser Seite
full_entry: Ganzer Eintrag
edit: Eintrag bearbeiten
filter: Nach Name oder Definition filtern
all_categories: Alle Kategorien
count: '{n} von {total} Begriffen'
no_match: Kein Begriff passt. Prüfen Sie die Schreibweise oder verwenden Sie weniger Wörter.
no_match_in_category: In dieser Kategorie passt kein Begriff. Wählen Sie alle Kategorien.
filter_failed: Die Begriffsliste konnte nicht geladen werden. Laden Sie die Seite neu.
filter_pages: Nach Seite, Teil oder Begriff filtern
count_pages: "{n} von {total} Seiten"
all_pages: Auf allen Seiten suchen
untranslated: Nicht übersetzt
loading: Wird geladen …
close: Schließen
keys: ↓ führt zu diesen Links, Esc schließt.
previous: Zurück
next: Weiter
broader: Oberbegriff
narrower: Unterbegriffe
propose: "Begriff vorschlagen"
propose_help: "Füllen Sie dies aus, öffnen Sie die Datei im Repository und schlagen Sie sie dort vor. Andere Begriffe werden von selbst verlinkt."
propose_by_hand: "Füllen Sie dies aus, kopieren Sie die Datei oder laden Sie sie herunter, und fügen Sie sie den Quellen der Website hinzu oder senden Sie sie an deren Autoren. Andere Begriffe werden von selbst verlinkt."
several: "(mit Kommas trennen)"
exists: "Das Glossar enthält „{name}“ bereits."
other_meaning: "Für eine andere Bedeutung setzen Sie das Fachgebiet in Klammern hinter den Begriff, wie in „Port (Netzwerke)“."
near_duplicate: "Dies ähnelt „{name}“ im Glossar."
similar: "Ist es einer von diesen?"
not_a_term: "„{name}“ ist kein Begriff des Glossars."
ambiguous: "Mehrere Begriffe heißen so. Schreiben Sie einen davon: {name}"
too_complex: "Die Definition enthält zu viel Markup. Vereinfachen Sie sie."
too_long: "Das ist zu lang für einen Link. Kopieren Sie die Datei oder laden Sie sie herunter."
open_on_forge: "Im Repository öffnen"
copy: "Kopieren"
copied: "Kopiert."
download: "Herunterladen"
term_page: "Verwendungen und Nachbarn"
neighbours: "Nachbarn"
in_definition: "In der Definition"
fork_first: "Auf GitLab brauchen Sie zuerst einen Fork, sofern Sie nicht in das Repository pushen dürfen. Erstellen Sie einen und legen Sie die Datei dort an."
fork: "Repository forken"
hide_terms: "Unterstreichungen und Popover ausblenden"
show_terms: "Unterstreichungen und Popover einblenden"
switch_below: "Dieser Schalter steht auch am Ende jeder Seite."
abbreviation: "Abkürzung"
meaning: "Bedeutung"
read_first: "Zuerst lesen"
path: "Lesepfad"
path_to: "Lesepfad zu {name}"
path_help: "Lesen Sie von oben nach unten. Markieren Sie, was Sie schon kennen, und der Pfad wird kürzer."
path_start: "Vor diesem Begriff ist kein anderer aufgeführt."
path_list: "Bei jedem Begriff steht der Abschnitt, der ihn erklärt. Folgen Sie „Zuerst lesen“, bis Sie einen bekannten Begriff erreichen."
path_in_entries: "Ein Eintrag im Glossar nennt, was zuerst zu lesen ist, falls etwas vor seinem Begriff aufgeführt ist."
path_choose: "Was möchten Sie verstehen?"
path_other: "Anderen Begriff wählen"
path_unknown: "Für „{name}“ wurde kein Lesepfad gefunden."
path_look_up: "„{name}“ im ganzen Glossar suchen"
path_nearest: "Die nächsten {n} von {total} Begriffen. Die Liste enthält alle."
one_section: "1 Abschnitt"
sections: "{n} Abschnitte"
about: "etwa {time}"
minutes: "{n} Min."
hours: "{n} Std."
definition_only: "Nur die Definition"
needed_for: "Nötig für"
own_path: "Eigener Pfad"
leads_to: "Führt weiter zu"
know: "Kenne ich"
known: "Sie kennen"
