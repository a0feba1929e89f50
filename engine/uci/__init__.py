"""The Universal Chess Interface, through which chess programs and their clients talk."""
