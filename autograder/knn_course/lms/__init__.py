"""Import submissions from a learning management system (LMS), and export grades to it."""
