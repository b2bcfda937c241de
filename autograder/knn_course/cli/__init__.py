"""The commands, which parse arguments and print. They import other packages lazily, so that --help is fast."""
