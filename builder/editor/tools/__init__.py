"""One module a tool. A tool commits what it previewed, and one gesture is one undo step."""
