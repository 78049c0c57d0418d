"""One module for each way of spelling levels in a file."""
