"""The driver's parts. They are a package so that no student's module can have one's name."""
