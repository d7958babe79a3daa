- concept: Saving work
  chapters: storage.md
