"""Tables and plots for papers and for the docs."""
