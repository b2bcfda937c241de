"""Detection of unusually similar submissions: feature extraction, pair scoring and the staff report."""
