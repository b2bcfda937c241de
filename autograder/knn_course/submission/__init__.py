"""Read a submission: select the files to grade, locate the answers in them, and build execution plans."""
