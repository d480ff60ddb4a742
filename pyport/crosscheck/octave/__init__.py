"""The Octave child process, and calls into it."""
