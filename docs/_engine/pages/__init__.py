"""The source files: which are pages, what they depend on, and where their faults are."""
