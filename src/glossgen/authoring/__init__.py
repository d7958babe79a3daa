"""What the commands that help an author do: advice, and checked changes to files. No build loads this."""
