"""What the commands do, as functions. Bad input raises InputError."""
