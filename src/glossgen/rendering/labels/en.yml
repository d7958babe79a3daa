glossary: Glossary
index: A to Z
concepts: Concept to chapter
chapters: Chapter to concept
categories: Categories
letters: Letters
symbols: Digits and symbols
pages: Pages
permalink: Link to this entry
term: Term
concept: Concept
definition: Definition
also_called: Also called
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
used_in: Used in
more: "{n} more"
draft: Draft
deprecated: Deprecated
no_terms: There are no terms yet.
no_uses: No chapter uses a term yet.
