# The real logic under a virtual clock.
