# The benchmark's programs.
