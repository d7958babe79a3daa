"""The reader of Markdown pages, which AsciiDoc and HTML go through too."""
