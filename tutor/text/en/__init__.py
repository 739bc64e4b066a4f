"""English catalogues, one module for each topic."""
