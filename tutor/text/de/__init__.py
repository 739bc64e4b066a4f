"""German catalogues, one module for each topic."""
