glossary: Glossary
index: A to Z
concepts: Concept to page
chapters: Page to concept
categories: Categories
letters: Letters
symbols: Digits and symbols
pages: Pages
permalink: Link to this entry
term: Term
definition: Definition
also_called: Also called
plural: Plural
link: Link
avoid: Avoid
see: See
see_also: See also
contrast: Contrast with
category: Category
other: Other
source: Source
introduced: Introduced
explained: Explained
mentioned: Mentioned
introduced_in: Introduced in
explained_in: Explained in
first_mentioned: First mentioned
first_mentioned_in: First mentioned in
builds_on: Builds on
definitions: Definitions, in order
strip: Across the site
strip_text: "Uses: {uses}, on {n} of {total} pages, most in {chapter}."
strip_legend: A strip is the site in reading order. Its bars show how much each page uses the term, ● where it is introduced and ○ where it is explained.
strip_hint: Point at a bar or tap it to see its page. The fold in a row lists every page.
show_more: More
used_in: Used in
more: "{n} more"
draft: Draft
deprecated: Deprecated
no_terms: There are no terms yet.
no_uses: No page uses a term yet.
key_terms: Key terms on this page
full_entry: Full entry
edit: Edit this entry
filter: Filter by name or definition
all_categories: All categories
count: "{n} of {total} terms"
no_match: No term matches. Check the spelling, or use fewer words.
no_match_in_category: No term matches in this category. Choose all categories.
filter_failed: The list of terms could not be loaded. Reload the page to try again.
filter_pages: Filter by page, part or term
count_pages: "{n} of {total} pages"
all_pages: Look through all pages
untranslated: Not translated
loading: Loading…
close: Close
keys: Press ↓ for these links, Esc to close.
previous: Previous
next: Next
broader: Broader
narrower: Narrower
propose: "Propose a term"
propose_help: "Fill this in, then open the file in the repository and propose it there. Other terms link by themselves."
propose_by_hand: "Fill this in, then copy or download the file, and add it to the site’s source or send it to its authors. Other terms link by themselves."
several: "(separate with commas)"
exists: "The glossary already has “{name}”."
other_meaning: "For another meaning, put its subject in brackets after the term, as in “Port (networks)”."
near_duplicate: "This is very like “{name}”, which the glossary has."
similar: "Is it one of these?"
not_a_term: "“{name}” is not a term of the glossary."
ambiguous: "Several terms have that name. Write one of these: {name}"
too_complex: "The definition has too much markup. Simplify it."
too_long: "This is too long for a link. Copy or download the file, and add it to the repository."
open_on_forge: "Open in the repository"
copy: "Copy"
copied: "Copied."
download: "Download"
term_page: "Uses and neighbours"
neighbours: "Neighbours"
in_definition: "In its definition"
fork_first: "On GitLab you need a fork first, unless you may push to the repository. Make one, and add the file there."
fork: "Fork the repository"
hide_terms: "Hide term underlines and popovers"
show_terms: "Show term underlines and popovers"
switch_below: "This switch is also at the foot of each page."
abbreviation: "Abbreviation"
meaning: "Meaning"
read_first: "Read first"
path: "Reading path"
path_to: "Reading path to {name}"
path_help: "Read from the top. Mark what you know already, and the path gets shorter."
path_start: "No other term is listed before this one."
path_list: "Each term is listed with the section that teaches it. Follow “Read first” until you reach a term that you know."
path_in_entries: "An entry in the glossary says what to read first, if anything is listed before its term."
path_choose: "What do you want to understand?"
path_other: "Choose another term"
path_unknown: "No reading path was found for “{name}”."
path_look_up: "Look for “{name}” in the whole glossary"
path_nearest: "The nearest {n} of {total} concepts. The list has them all."
one_section: "1 section"
sections: "{n} sections"
about: "about {time}"
minutes: "{n} min"
hours: "{n} h"
definition_only: "Definition only"
needed_for: "Needed for"
own_path: "Its own path"
leads_to: "Leads on to"
know: "I know this"
known: "You know"
