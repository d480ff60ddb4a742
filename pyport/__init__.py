"""A backpropagation article in numpy, and a harness that checks ports against GNU Octave."""
