glossary: Glossaire
index: De A à Z
concepts: Du concept à la page
chapters: De la page au concept
categories: Catégories
letters: Lettres
symbols: Chiffres et symboles
pages: Pages
permalink: Lien vers cette entrée
term: Terme
definition: Définition
also_called: Aussi appelé
plural: Pluriel
link: Lien
avoid: À éviter
see: Voir
see_also: Voir aussi
contrast: À distinguer de
category: Catégorie
other: Autres
source: Source
introduced: Introduit
explained: Expliqué
mentioned: Mentionné
introduced_in: Introduit dans
explained_in: Expliqué dans
first_mentioned: Première mention
first_mentioned_in: Première mention dans
builds_on: S’appuie sur
definitions: Définitions, dans l’ordre
strip: Au fil du site
strip_text: "Emplois : {uses}, dans {n} pages sur {total}, surtout dans {chapter}."
strip_legend: Chaque bande est le site dans l’ordre de lecture. Les barres indiquent l’emploi, ● l’introduction et ○ une explication.
strip_hint: Pointez ou touchez une barre pour voir sa page. Une ligne dépliée donne toutes les pages.
show_more: Plus
used_in: Utilisé dans
more: '{n} de plus'
draft: Brouillon
deprecated: Obsolète
no_terms: Il n’y a pas encore de termes.
no_uses: Aucune page n’utilise encore de terme.
key_terms: Termes clés de cette page
full_entry: Entrée complète
edit: Modifier cette entrée
filter: Filtrer par nom ou définition
all_categories: Toutes les catégories
count: '{n} sur {total} termes'
no_match: Aucun terme ne correspond. Vérifiez l’orthographe ou utilisez moins de mots.
no_match_in_category: Aucun terme ne correspond dans cette catégorie. Choisissez toutes les catégories.
filter_failed: La liste des termes n’a pas pu être chargée. Rechargez la page.
filter_pages: Filtrer par page, partie ou terme
count_pages: "{n} pages sur {total}"
all_pages: Chercher dans toutes les pages
untranslated: Non traduit
loading: Chargement…
close: Fermer
keys: ↓ pour atteindre ces liens, Échap pour fermer.
previous: Précédent
next: Suivant
broader: Plus général
narrower: Plus spécifiques
propose: "Proposer un terme"
propose_help: "Remplissez ceci, puis ouvrez le fichier dans le dépôt et proposez-le. Les autres termes sont liés d’eux-mêmes."
propose_by_hand: "Remplissez ceci, copiez ou téléchargez le fichier, puis ajoutez-le aux sources du site ou envoyez-le à ses auteurs. Les autres termes sont liés d’eux-mêmes."
several: "(séparez par des virgules)"
exists: "Le glossaire contient déjà « {name} »."
other_meaning: "Pour un autre sens, indiquez son domaine entre parenthèses après le terme, comme dans « Port (réseaux) »."
near_duplicate: "Ceci ressemble à « {name} », déjà dans le glossaire."
similar: "Est-ce l’un de ceux-ci ?"
not_a_term: "« {name} » n’est pas un terme du glossaire."
ambiguous: "Plusieurs termes portent ce nom. Écrivez l’un de ceux-ci : {name}"
too_complex: "La définition contient trop de balisage. Simplifiez-la."
too_long: "C’est trop long pour un lien. Copiez ou téléchargez le fichier et ajoutez-le au dépôt."
open_on_forge: "Ouvrir dans le dépôt"
copy: "Copier"
copied: "Copié."
download: "Télécharger"
term_page: "Emplois et voisins"
neighbours: "Voisins"
in_definition: "Dans sa définition"
fork_first: "Sur GitLab, il faut d’abord un fork, sauf si vous pouvez pousser vers le dépôt. Créez-en un et ajoutez-y le fichier."
fork: "Créer un fork du dépôt"
hide_terms: "Masquer le soulignement et les bulles des termes"
show_terms: "Afficher le soulignement et les bulles des termes"
switch_below: "Ce bouton se trouve aussi en bas de chaque page."
abbreviation: "Abréviation"
meaning: "Signification"
read_first: "À lire d’abord"
path: "Parcours de lecture"
path_to: "Parcours de lecture vers {name}"
path_help: "Lisez de haut en bas. Cochez ce que vous savez déjà, et le parcours raccourcit."
path_start: "Aucun terme n’est indiqué avant celui-ci."
path_list: "Chaque terme est suivi de la section qui l’enseigne. Suivez « À lire d’abord » jusqu’à un terme que vous connaissez."
path_in_entries: "Une entrée du glossaire indique quoi lire d’abord, si quelque chose précède son terme."
path_choose: "Que voulez-vous comprendre ?"
path_other: "Choisir un autre terme"
path_unknown: "Aucun parcours de lecture n’a été trouvé pour « {name} »."
path_look_up: "Chercher « {name} » dans tout le glossaire"
path_nearest: "Les {n} notions les plus proches sur {total}. La liste les donne toutes."
one_section: "1 section"
sections: "{n} sections"
about: "environ {time}"
minutes: "{n} min"
hours: "{n} h"
definition_only: "Définition seule"
needed_for: "Nécessaire pour"
own_path: "Son propre parcours"
leads_to: "Mène à"
know: "Je connais"
known: "Vous connaissez"
