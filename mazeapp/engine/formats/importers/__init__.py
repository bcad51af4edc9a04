"""Works out what a file is and how to read it, and asks where it cannot tell."""
