"""The end screen: the verdict, the standings and every empire's history."""
