"""The adviser: the three most useful things to do now. It is imported only when it is asked."""
