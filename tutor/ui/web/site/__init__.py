"""A course as a static site, with the engine in Pyodide."""
