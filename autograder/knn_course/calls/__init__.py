"""Calling and comparing answers, for visible checks and hidden tests. `build` bundles this into `knnlab.py`."""
