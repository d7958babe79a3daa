# The names that sites and scripts could use at dbfd58b.
labels: [abbreviation, all_categories, all_pages, also_called, avoid, broader, builds_on, categories, category,
  chapters, close, concepts, contrast, copied, copy, count, count_pages, definition, definitions, deprecated,
  download, draft, edit, exists, explained, explained_in, filter, filter_failed, filter_pages, first_mentioned,
  first_mentioned_in, fork, fork_first, full_entry, glossary, hide_terms, in_definition, index, introduced,
  introduced_in, key_terms, keys, letters, link, loading, meaning, mentioned, more, narrower, near_duplicate,
  neighbours, next, no_match, no_match_in_category, no_terms, no_uses, not_a_term, open_on_forge, other, pages,
  permalink, plural, previous, propose, propose_help, see, see_also, several, show_more, show_terms, similar, source,
  strip, strip_legend, strip_text, symbols, term, term_page, too_complex, too_long, untranslated, used_in]
findings: [ambiguous-reference, avoided-name, bad-marker, bad-maths, bad-page-option, bad-value, broader-cycle,
  broken-link, chapter-lacks-term, circular-definition, dead-glossary-link, deprecated-term, duplicate-id,
  duplicate-key, duplicate-name, empty-scope, empty-source, file-name-clash, ignored-file, limit, markup-in-name,
  merge-conflict, missing-key, near-duplicate, no-terms, old-glossary-page, other-file, overrides-nothing, see-cycle,
  shared-name, smart-quotes, sort-order, template, undefined-reference, unknown-branch, unknown-category,
  unknown-column, unknown-key, unknown-page, unknown-section, unknown-tag, unknown-term, unlinked-sense,
  unreadable-file, unsafe-markup, untranslated, untrusted-extension, unused-term, used-before-introduced, yaml-comma,
  yaml-comment, yaml-escape, yaml-folding, yaml-marker, yaml-syntax]
options: [terms_dir, path, autolink, autolink_context, exclude, missing, reference_pages, key_terms, term_pages,
  expand_abbreviations, propose, checks, trusted_extensions, labels, source_language, templates_dir, cache_dir]
commands:
  build: [--config-file, --engine, --site-dir, --strict, -d, -f]
  check: [--all-notes, --config-file, --format, --strict, --untranslated, -f]
  diff: [--config-file, --strict, -f]
  discover: [--all, --config-file, --format, --write, -f]
  export: [--config-file, --force, --format, --language, --output, -f, -o]
  import: [--config-file, --dry-run, --encoding, --force, --from, --map, --replace, -f]
  init: [--config-file, --workflow, -f]
  missing: [--config-file, --draft-with, --format, --stub, --timeout, -f]
  new: [--category, --config-file, --definition, --id, -d, -f]
  rename: [--config-file, --dry-run, -f]
  review: [--accept, --config-file, --reject, -f]
  serve: [--config-file, --dev-addr, --engine, -a, -f]
  suggest: [--all, --apply, --config-file, --dry-run, --format, --kind, --model, -f]
  why: [--config-file, -f]
