"""The writers of the files that `make bindings` generates."""
