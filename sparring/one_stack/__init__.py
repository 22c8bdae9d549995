"""The recipe that builds one kind of fleet, and walks it in one stack through each neighbour."""
