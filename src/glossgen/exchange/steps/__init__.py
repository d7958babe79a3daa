"""The steps that turn the drafts of any format into term files."""
