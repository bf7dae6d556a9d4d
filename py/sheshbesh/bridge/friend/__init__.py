"""The calls by which the page plays a friend."""
