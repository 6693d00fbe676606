# The real programs over real sockets and terminals.
