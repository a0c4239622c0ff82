"""The compiled part of the search: bit masks and Numba. Python calls it through `entry`."""
