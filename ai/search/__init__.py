"""Between the rules engine and the compiled kernel. Importing these loads NumPy and Numba."""
