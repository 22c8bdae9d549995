"""The subcommands of `farlanes`."""
