# Unit tests, on cmocka.
