"""The course model (directory, settings, assignments and results), and shared file and text utilities."""
