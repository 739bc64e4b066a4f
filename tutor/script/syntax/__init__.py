"""YAML with places: parsing it into nodes, spelling values, and splicing changes into its text."""
