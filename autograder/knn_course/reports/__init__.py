"""The HTML output of an assignment: feedback pages for students, and the class report for the staff."""
