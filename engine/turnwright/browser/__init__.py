"""The part of the engine that runs in a page, under Pyodide."""
