"""The work behind the commands that read or change a project on a contributor's behalf."""
