"""The marking desk: a page for manual marking, served over HTTP or exported as offline files."""
