"""Building an assignment's release and solutions, and creating and updating course directories."""
